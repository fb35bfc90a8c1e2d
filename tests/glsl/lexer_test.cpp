#include "glsl/lexer.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace raytoy::glsl {
namespace {

using testing::ElementsAre;

std::vector<std::string> lexedWords(std::string_view text) {
    const Lexed lexed = lex(text);
    std::vector<std::string> words;
    words.reserve(lexed.tokens.size());
    for (const Token& token : lexed.tokens) words.emplace_back(token.text);
    return words;
}

std::vector<std::string> lexedPlaces(std::string_view text) {
    const Lexed lexed = lex(text);
    std::vector<std::string> places;
    places.reserve(lexed.tokens.size());
    for (const Token& token : lexed.tokens) places.push_back(fmt::format("{}:{}", token.line, token.column));
    return places;
}

TEST(Lexer, TakesTheLongestSymbol) {
    EXPECT_THAT(lexedWords("a<<=b+++c^^d!=-e"),
                ElementsAre("a", "<<=", "b", "++", "+", "c", "^^", "d", "!=", "-", "e"));
}

TEST(Lexer, KeepsNumbersWhole) {
    EXPECT_THAT(lexedWords("1.e-3+.5f-0x1e+2u v.x"),
                ElementsAre("1.e-3", "+", ".5f", "-", "0x1e", "+", "2u", "v", ".", "x"));
}

TEST(Lexer, GivesTheValuesOfLiterals) {
    const auto value = [](std::string_view text) { return numberValue(lex(text).tokens.at(0)); };
    EXPECT_EQ(value("25e-2F"), 0.25);
    EXPECT_EQ(value("0xFFu"), 255);
    EXPECT_EQ(value("017"), 15);
    EXPECT_EQ(value("4294967295u"), 4294967295.0);
    for (const char* malformed : {"09", "4294967296", "1.5q", "0x", "word"}) {
        EXPECT_EQ(value(malformed), std::nullopt) << malformed;
    }
}

TEST(Lexer, CountsLinesAlikeWithEveryLineEnding) {
    for (const char* text : {"a\n  b /*\n*/ c", "a\r\n  b /*\r\n*/ c\r\n", "a\r  b /*\r*/ c"}) {
        EXPECT_THAT(lexedPlaces(text), ElementsAre("1:1", "2:3", "3:4"));
    }
}

TEST(Lexer, AByteOrderMarkTakesNoColumn) {
    EXPECT_THAT(lexedPlaces("\xEF\xBB\xBF#version"), ElementsAre("1:1", "1:2"));
    EXPECT_TRUE(lex("\xEF\xBB\xBF#").tokens.at(0).startsLine);
}

TEST(Lexer, SpacesPastedFromAPageSeparateWords) {
    for (const char* space :
         {"\xC2\xA0", "\xA0", "\xE3\x80\x80", "\x81\x40", "\xE2\x80\x83", "\xE2\x80\x8B"}) {
        EXPECT_THAT(lexedWords(std::string("float") + space + "x"), ElementsAre("float", "x"));
    }
}

TEST(Lexer, ABackslashContinuesALineComment) {
    EXPECT_THAT(lexedWords("// one \\\n two\nthree"), ElementsAre("three"));
    EXPECT_THAT(lexedWords("// one \\\r\n two\r\nthree"), ElementsAre("three"));
}

TEST(Lexer, TheSecondHalfOfAShiftJisCharacterContinuesNothing) {
    EXPECT_THAT(lexedWords("// \x95\x5C\nkept"), ElementsAre("kept"));
}

TEST(Lexer, AContinuationJoinsLinesAndWords) {
    const Lexed lexed = lex("lo\\\nn\\\r\ng \\ \n next\nlast");
    ASSERT_EQ(lexed.tokens.size(), 3U);
    EXPECT_EQ(lexed.tokens[0].text, "long");
    EXPECT_FALSE(lexed.tokens[1].startsLine);
    EXPECT_EQ(lexed.tokens[1].line, 4);
    EXPECT_TRUE(lexed.tokens[2].startsLine);
}

TEST(Lexer, AContinuationMayCutANumberOrASymbol) {
    EXPECT_THAT(lexedWords("1.\\\n25 +\\\n= 1\\\n.5 a+\\\nb"),
                ElementsAre("1.25", "+=", "1.5", "a", "+", "b"));
}

TEST(Lexer, CommentsHideEachOthersMarks) {
    EXPECT_THAT(lexedWords("a // /*\nb /* // */ c /*/ d */ e"), ElementsAre("a", "b", "c", "e"));
    EXPECT_FALSE(lex("a /* b").comments.at(0).closed);
}

TEST(Lexer, WhatGlslLacksIsOneStrayToken) {
    const Lexed lexed = lex("a \xE6\x97\xA5\xE6\x9C\xAC \" b");
    ASSERT_EQ(lexed.tokens.size(), 4U);
    EXPECT_EQ(lexed.tokens[1].kind, TokenKind::Stray);
    EXPECT_EQ(lexed.tokens[2].kind, TokenKind::Stray);
}

}  // namespace
}  // namespace raytoy::glsl
