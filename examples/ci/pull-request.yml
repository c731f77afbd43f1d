# Reviews a pull request from the receipts that `slimemold init --git` pushes with it.
name: slimemold
on:
  pull_request:
    types: [opened, reopened, synchronize, edited, labeled, unlabeled]
permissions:
  contents: read
  pull-requests: write
concurrency: # two runs at once could each write a comment
  group: slimemold-${{ github.event.pull_request.number }}
  cancel-in-progress: true
jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: OWNER/slimemold@main # where your team keeps this repository; pin a commit
        with:
          require-sessions: true # an agent's commit needs a receipt
          allow-empty: true # a person's pull request has none
