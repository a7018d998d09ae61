const util = require("node:util");
