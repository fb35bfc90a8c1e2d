#pragma once

#include "model/conversion_request.h"
#include "model/export_request.h"
#include "project/wiring.h"

/// The values of flags. Each throws a UsageError that says what it takes.
namespace raytoy::app {

Size parseSize(std::string_view text);
double parseTime(std::string_view text);
double parseDuration(std::string_view text);
double parseRate(std::string_view text);
double parseShutter(std::string_view text);
int parseFrame(std::string_view text);
int parseSamples(std::string_view text);
int parseLoopLimit(std::string_view text);
int parseMonitor(std::string_view text);
ShaderForm parseForm(std::string_view text);
int parseDepth(std::string_view text);
VideoQuality parseQuality(std::string_view text);
FrameRange parseFrames(std::string_view text);
Point parsePoint(std::string_view text);
Pixel parsePixel(std::string_view text);
Date parseDate(std::string_view text);
std::string parseDefine(const std::string& text);
ChannelChoice parseTexture(std::string_view text);
/// The uniform and its source.
std::pair<std::string, std::string> parseFeed(std::string_view text);

}  // namespace raytoy::app
