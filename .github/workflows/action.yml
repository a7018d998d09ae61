# Uses the action as another project would. Through this workflow, actionlint also checks action.yml.
name: action
on: [push, pull_request]
permissions:
  contents: read
jobs:
  sweep:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y cppcheck git
      - uses: actions/checkout@v4
      - id: sweep
        uses: ./
        with:
          analyzer: cppcheck
          paths: corpus/c
          options: --transform reorder --time 5m --report-only
      - env:
          PROGRAM: ${{ steps.sweep.outputs.program }}
        run: '"$PROGRAM" verify metamorphic.out --inputs .'
