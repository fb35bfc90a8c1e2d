#pragma once

#include "project/project.h"

namespace raytoy::dialects {

/// Replaces each attribute of the user's vertex shader by the part of the quad that it stands for, and notes
/// whether the quad has to be measured.
void connectAttributes(Pass& pass);

}  // namespace raytoy::dialects
