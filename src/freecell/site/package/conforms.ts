// The type checker holds the declarations to the code.

import * as code from "../static/js/package.js";

code satisfies typeof import("./api.js");
