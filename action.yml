name: metamorphic
description: Tests a static analyzer with rewrites that cannot change what a program means.

# A list is words between spaces or line ends. Quotes keep a word whole, and nothing is expanded.
inputs:
  analyzer:
    description: The analyzers to test, built in or from the configuration. Install them first.
    required: true
  paths:
    description: The files or folders of seeds. Without any, the corpus that comes with the program is swept.
    default: ''
  options:
    description: Other options of `metamorphic sweep`.
    default: ''
  analyzer-arguments:
    description: Arguments for the analyzer.
    default: ''
  out:
    description: The folder for the record, the findings, report.html and report.sarif.
    default: metamorphic.out
  program:
    description: A metamorphic that is installed already. Without it, the action builds its own and caches it.
    default: ''

outputs:
  status:
    description: The exit status of the sweep.
    value: ${{ steps.sweep.outputs.status }}
  program:
    description: The program that ran, for later steps.
    value: ${{ steps.sweep.outputs.program }}

# Inputs reach the shell through the environment only, so that none is ever read as code.
runs:
  using: composite
  steps:
    - id: plan
      if: inputs.program == ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/contrib/github/plan"'
    - id: cache
      if: inputs.program == ''
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.plan.outputs.prefix }}
        key: ${{ steps.plan.outputs.key }}
    - id: install
      if: inputs.program == ''
      shell: bash
      env:
        METAMORPHIC_PREFIX: ${{ steps.plan.outputs.prefix }}
      run: '"$GITHUB_ACTION_PATH/contrib/github/install"'
    # Before the sweep, since a finding fails the job.
    - if: inputs.program == '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.plan.outputs.prefix }}
        key: ${{ steps.plan.outputs.key }}
    - id: sweep
      shell: bash
      env:
        INPUT_PROGRAM: ${{ inputs.program || steps.install.outputs.program }}
        INPUT_ANALYZER: ${{ inputs.analyzer }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_OPTIONS: ${{ inputs.options }}
        INPUT_ANALYZER_ARGUMENTS: ${{ inputs.analyzer-arguments }}
        INPUT_OUT: ${{ inputs.out }}
      run: '"$GITHUB_ACTION_PATH/contrib/github/sweep"'
