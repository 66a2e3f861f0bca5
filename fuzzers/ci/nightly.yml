# An hour against upstream each night, which fails only on a finding that reports/ lacks.
# Copy it to .github/workflows/.
name: Nightly campaign
on:
  schedule:
    - cron: "0 3 * * *"
  workflow_dispatch:
permissions:
  contents: read
  security-events: write
jobs:
  fuzz:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: findings/corpus
          key: corpus-${{ github.run_id }}
          restore-keys: corpus-
      - run: ./dev fuzz --time=1h --known=reports
      - if: always()
        run: build/bin/lockstep report findings --sarif=findings.sarif
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: findings
          path: findings
      - if: always()
        uses: github/codeql-action/upload-sarif@v3
        with:
          sarif_file: findings.sarif
