name: release
on:
  push:
    tags: ["v[0-9]*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/release target/dist-files
      # A draft, since publishing is for the owner: see docs/releasing.md.
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes target/dist-files/*
        env:
          GH_TOKEN: ${{ github.token }}
