// The grammar of `.own`. After a change, run scripts/own-grammar --update.

const keywords = `module resource extern fn policy lifetime acquire release let move borrow borrow_mut consume
  as use overspan if else while return mut subscribe emit_type emit_acquire emit_release emit_borrow
  for loop async await yield spawn`.split(/\s+/);

const list = (item) => optional(seq(item, repeat(seq(',', item))));

module.exports = grammar({
  name: 'own',
  extras: ($) => [/[ \t\r\n]/, $.comment],
  word: ($) => $.identifier,
  reserved: { global: () => keywords },

  rules: {
    source_file: ($) =>
      seq(
        'module',
        field('name', $.identifier),
        repeat(choice($.resource_definition, $.external_function, $.policy_definition, $.lifetime_definition, $.function)),
      ),

    resource_definition: ($) => seq('resource', field('name', $.identifier), '{', repeat($.member), '}'),
    member: ($) =>
      choice(
        seq(field('name', choice('acquire', 'release')), $.identifier),
        seq(field('name', choice('kind', 'emit_type', 'emit_acquire', 'emit_release', 'emit_borrow')), $.string),
      ),
    policy_definition: ($) => seq('policy', field('name', $.identifier), '{', repeat($.setting), '}'),
    setting: ($) => seq(field('name', $.identifier), '=', $._atom, ';'),
    lifetime_definition: ($) => seq('lifetime', field('name', $.identifier), optional(seq('<', $.identifier)), ';'),

    external_function: ($) =>
      seq('extern', 'fn', field('name', $.identifier), '(', list($.external_parameter), ')', optional($._result), ';'),
    external_parameter: ($) =>
      seq(optional(field('effect', choice('borrow', 'borrow_mut', 'consume'))), field('type', $.identifier)),
    function: ($) =>
      seq(
        'fn',
        field('name', $.identifier),
        '(',
        list($.parameter),
        ')',
        optional($._result),
        optional($._lifetime),
        field('body', $.block),
      ),
    parameter: ($) => seq(field('name', $.identifier), ':', field('type', $.type), optional($._lifetime)),
    _result: ($) => seq('->', field('result', $.type)),
    _lifetime: ($) => seq('lifetime', field('lifetime', $.identifier)),
    type: ($) => seq(optional(seq('&', optional('mut'))), field('name', $.identifier)),

    block: ($) =>
      seq(
        '{',
        repeat(
          choice(
            $.let_statement,
            $.release_statement,
            $.use_statement,
            $.overspan_statement,
            $.return_statement,
            $.subscribe_statement,
            $.call_statement,
            $.borrow_statement,
            $.if_statement,
            $.while_statement,
          ),
        ),
        '}',
      ),
    let_statement: ($) => seq('let', $.declarator, ';'),
    declarator: ($) =>
      seq(
        field('name', $.identifier),
        '=',
        field('value', choice($._operand, $.move_value, $.acquire_value, $.buffer_value)),
      ),
    release_statement: ($) => seq('release', $._variable, ';'),
    use_statement: ($) => seq('use', $._variable, ';'),
    overspan_statement: ($) => seq('overspan', $._variable, ';'),
    return_statement: ($) => seq('return', optional($._variable), ';'),
    subscribe_statement: ($) => seq('subscribe', 'self', 'to', $._variable, ';'),
    call_statement: ($) => seq($.call, ';'),
    call: ($) => seq(field('callee', $.identifier), $._arguments),
    borrow_statement: ($) =>
      seq(
        field('kind', choice('borrow', 'borrow_mut')),
        $._variable,
        'as',
        field('name', $.identifier),
        field('body', $.block),
      ),
    if_statement: ($) =>
      seq('if', $.condition, field('body', $.block), optional(seq('else', field('otherwise', $.block)))),
    while_statement: ($) => seq('while', $.condition, field('body', $.block)),

    move_value: ($) => seq('move', $._variable),
    acquire_value: ($) => seq('acquire', field('type', $.identifier), $._arguments),
    buffer_value: ($) =>
      seq(field('family', $.identifier), '.', field('mode', $.identifier), '(', optional($._buffer_arguments), ')'),
    // Options, with at most one size anywhere among them.
    _buffer_arguments: ($) =>
      choice(
        seq($.option, optional(seq(',', $._buffer_arguments))),
        seq(field('size', $._operand), repeat(seq(',', $.option))),
      ),
    option: ($) => seq(choice($.identifier, 'policy'), '=', $._atom),
    _arguments: ($) => seq('(', list(field('argument', $._operand)), ')'),

    // Any tokens, with balanced parentheses.
    condition: ($) =>
      seq('(', repeat(choice($.condition, $._atom, $.string, ...keywords, ...'{},:;&=.<', '->')), ')'),

    // Only where a word refers to a variable is it a `variable`.
    _variable: ($) => alias($.identifier, $.variable),
    _operand: ($) => choice($._variable, $.integer),
    _atom: ($) => choice($.identifier, $.integer),

    identifier: () => /[\p{L}_][\p{L}\p{N}_]*/,
    integer: () => /[0-9]+/,
    string: () => /"([^"\\]|\\(.|\n))*"/,
    comment: () => /\/\/[^\n]*/,
  },
});
