#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/widgets/area.h"

/// Where each named widget was drawn, so that tests find a widget by its name and survive a new layout.
namespace raytoy::ui {

struct NamedWidget {
    std::string name;
    Box box;
};

/// Named widgets are appended to `map` from now on. Null, as in the program itself, records nothing.
void recordWidgetsIn(std::vector<NamedWidget>* map);

/// Names the last item, or any box.
void nameWidget(std::string_view name);
void nameWidget(std::string_view name, Box box);

}  // namespace raytoy::ui
