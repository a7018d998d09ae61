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
  base-build:
    description: >-
      A shell command that builds the analyzer, or `true` if there is nothing to build. It runs in a checkout of the base of the
      pull request, or of the commit before a push, and only findings that this build lacks then fail the step.
    default: ''
  against:
    description: The analyzer's previous build, or its folder, if you have it already.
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

# Inputs reach the shell through the environment only, so that none but `base-build` is ever read as code.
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
    - id: base
      if: inputs.base-build != '' && inputs.against == ''
      shell: bash
      env:
        BASE_COMMIT: ${{ github.event.pull_request.base.sha || github.event.before }}
        INPUT_BASE_BUILD: ${{ inputs.base-build }}
      run: '"$GITHUB_ACTION_PATH/contrib/github/base"'
    # What is fixed follows from the findings of earlier sweeps, such as those of the base branch.
    - id: history
      if: inputs.base-build != '' || inputs.against != ''
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/metamorphic-cache
        key: metamorphic-sweeps-${{ github.job }}-${{ strategy.job-index }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: metamorphic-sweeps-${{ github.job }}-${{ strategy.job-index }}-
    - id: sweep
      shell: bash
      env:
        INPUT_PROGRAM: ${{ inputs.program || steps.install.outputs.program }}
        INPUT_ANALYZER: ${{ inputs.analyzer }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_OPTIONS: ${{ inputs.options }}
        INPUT_ANALYZER_ARGUMENTS: ${{ inputs.analyzer-arguments }}
        INPUT_OUT: ${{ inputs.out }}
        INPUT_AGAINST: ${{ inputs.against || steps.base.outputs.folder }}
        KEEPS_CACHE: ${{ inputs.against || inputs.base-build }}
      run: '"$GITHUB_ACTION_PATH/contrib/github/sweep"'
    - if: ${{ !cancelled() && steps.history.outcome == 'success' }}
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/metamorphic-cache
        key: ${{ steps.history.outputs.cache-primary-key }}
