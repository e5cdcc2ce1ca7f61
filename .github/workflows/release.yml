name: release
on:
  push:
    tags: ["v[0-9]*"]
permissions:
  contents: write
jobs:
  release:
    # Its C library is linked in, and that of a newer image is reported to need AVX2.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/release target/dist-files
      # A draft, since publishing is for the owner: see docs/contributing.md.
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes target/dist-files/*
        env:
          GH_TOKEN: ${{ github.token }}
