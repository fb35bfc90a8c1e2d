#pragma once

#include <string_view>

#include "ui/notes/figure.h"

namespace raytoy::ui {

/// Sets one line of TeX in the present font. It knows `\frac`, `\sqrt`, `^`, `_`, `\text` and the usual
/// signs, and shows any other command by its name.
Figure typesetFormula(std::string_view tex);

}  // namespace raytoy::ui
