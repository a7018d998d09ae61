const other = Function.call(null, formula);
