// The data that page_data.cpp writes. This file is only for the type checker, and is no part of the page.

/**
 * @typedef {object} PageData
 * @property {'FAILED' | 'NO PASS' | 'HELD'} verdict
 * @property {string} headline
 * @property {string[]} obstacles
 * @property {string[]} cautions
 * @property {string[]} origin
 * @property {number} files
 * @property {number} filesMeasured
 * @property {number} steps
 * @property {string[]} transforms
 * @property {Rule[]} rules
 * @property {Cause[]} causes
 * @property {Group[]} groups In the order of their causes.
 * @property {ByDesign[]} byDesign
 * @property {Fixed[] | null} fixed Null without a previous build.
 * @property {CodeObject[]} objects
 * @property {Evidence[]} evidence
 * @property {Gap[]} gaps
 * @property {Teeth | null} teeth
 */

/**
 * @typedef {object} Rule
 * @property {string} analyzer
 * @property {string} code
 * @property {number} fired
 * @property {[steps: number, expected: number, whyExpected: string][]} cells One for each transform.
 */

/**
 * @typedef {object} Cause
 * @property {number} number
 * @property {string} title
 * @property {string} analyzer
 * @property {boolean} contrived
 * @property {string[]} rules
 * @property {string} issue
 * @property {number[]} groups Indices into the page's groups. The first has the example.
 */

/**
 * @typedef {object} ByDesign
 * @property {string} analyzer
 * @property {string} code
 * @property {string[]} transforms
 * @property {number} differences
 * @property {string[]} evidence
 * @property {string} file
 * @property {string} message
 * @property {string} entry
 */

/** @typedef {{title: string, file: string, line: number, message: string}} Fixed */

/**
 * @typedef {object} Group
 * @property {number} cause Its number.
 * @property {string} analyzer
 * @property {string} code
 * @property {string} movedTo
 * @property {string} kind
 * @property {string} transform
 * @property {string} what
 * @property {boolean} reduced
 * @property {string} steps
 * @property {string} replay
 * @property {string} diff
 * @property {Side} [seed]
 * @property {Side} [variant]
 * @property {Finding[]} findings
 */

/**
 * @typedef {object} Finding
 * @property {string} file
 * @property {number} line
 * @property {string} object
 * @property {string} kind
 * @property {string} code
 * @property {string} message
 * @property {string[]} account Lines of the form "label: text".
 * @property {'new' | 'old' | 'accepted'} state
 * @property {number} sites
 * @property {string} diff
 */

/** @typedef {{lines?: string[], notes: Note[]}} Side Without lines, only the hunks of the diff are known. */

/** @typedef {{line: number, offset?: number, code: string, message: string, change?: string}} Note */

/**
 * @typedef {object} CodeObject
 * @property {string} file
 * @property {string} key
 * @property {number} line
 * @property {string} analyzer
 * @property {string} status
 * @property {string} reason
 * @property {number} diagnostics
 * @property {number[]} evidence For each transform, an index into the page's evidence.
 */

/** @typedef {{status: string, reason: string, steps: number, refused: string}} Evidence */

/** @typedef {{of: string, analyzer: string, file: string, line: number, subject: string, text: string}} Gap */

/**
 * @typedef {object} Teeth
 * @property {string} judge
 * @property {number | null} score
 * @property {string} problem
 * @property {number} high
 * @property {number} low
 * @property {number} breaks
 * @property {number} caught
 * @property {number} missed
 * @property {number} unviable
 * @property {number} timedOut
 * @property {number} unverifiable
 * @property {number} seedsUnchecked
 * @property {Mutant[]} mutants
 */

/**
 * @typedef {object} Mutant
 * @property {string} file
 * @property {number} line
 * @property {string} object
 * @property {string} mutation
 * @property {string} description
 * @property {string} outcome
 * @property {string} detail
 * @property {string} diff
 */
