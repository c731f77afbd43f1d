"""Tests that were made to pass by changing the tests."""
