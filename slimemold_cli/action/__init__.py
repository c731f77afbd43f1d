"""The GitHub Action: it reviews a pull request from receipts, or audits the files that it is given."""
