#include "ui/widgets/widget_map.h"

namespace raytoy::ui {
namespace {

std::vector<NamedWidget>* widgetMap = nullptr;

}  // namespace

void recordWidgetsIn(std::vector<NamedWidget>* map) {
    widgetMap = map;
}

void nameWidget(std::string_view name) {
    nameWidget(name, {ImGui::GetItemRectMin(), ImGui::GetItemRectSize()});
}

void nameWidget(std::string_view name, Box box) {
    if (widgetMap) widgetMap->push_back({std::string(name), box});
}

}  // namespace raytoy::ui
