#include "notation/link.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace clew::test {
namespace {

using testing::HasSubstr;

RC_GTEST_PROP(Link, CarriesAnyTextAndRunUnchanged, (const std::string& text, const std::string& run)) {
    const Link link{*rc::gen::element(Link::Kind::Level, Link::Kind::Lab), text, run,
                    *rc::gen::element(std::vector<Algorithm>(), std::vector{Algorithm::AStar},
                                      std::vector{Algorithm::WallFollower, Algorithm::BreadthFirst})};
    const std::string address = writeLink("https://example.org/a/", link).value();
    RC_ASSERT(isLink(address));
    RC_ASSERT(address.find_first_of(" <>\"'\n") == std::string::npos);
    const Link read = readLink(address).value();
    RC_ASSERT(read.kind == link.kind);
    RC_ASSERT(read.text == text);
    RC_ASSERT(read.run == run);
    RC_ASSERT(read.searches == link.searches);
}

RC_GTEST_PROP(Link, ThatWasCutShortNeverGivesASmallerLevel, ()) {
    const std::string level = "#####\n#S.E#\n#...#\n#####\n";
    const std::string address = writeLink("", {Link::Kind::Level, level, "RR"}).value();
    const auto cut = readLink(address.substr(0, *rc::gen::inRange<std::size_t>(0, address.size())));
    RC_ASSERT(cut.value_or(Link()).text.find('#') == std::string::npos);
    RC_ASSERT(readLink(address + ").").value().text == level);
}

TEST(Link, ThatClewWroteIsUnharmedByASentenceAroundIt) {
    for (const Link& link :
         {Link{Link::Kind::Daily, "2027-01-02"}, Link{Link::Kind::Daily}, Link{Link::Kind::Play, "so-near"},
          Link{Link::Kind::Lab}, Link{Link::Kind::Settings}}) {
        const Link read = readLink(writeLink("https://example.org/", link).value() + ").").value();
        EXPECT_EQ(read.kind, link.kind);
        EXPECT_EQ(read.text, link.text);
    }
}

TEST(Link, CanBeWrittenByHand) {
    EXPECT_EQ(readLink(" <https://example.org/#level=####%0a#S+E#&x>\r\n").value().text, "####\n#S+E#&x");
}

TEST(Link, IsNotAGridThatBeginsWithAWall) {
    for (const char* text :
         {"#S.E#", "#####\n#S.E#", "https://example.org/", "note: see https://example.org/#level=SE\nSE"})
        EXPECT_FALSE(isLink(text)) << text;
}

TEST(Link, NamesItsFault) {
    EXPECT_THAT(readLink("#level=S%2").error(), HasSubstr("cut short or changed at '%2'"));
    EXPECT_THAT(readLink("#level=100%-1").error(), HasSubstr("%25"));
    EXPECT_THAT(readLink("#search=dijkstra&lab=SE").error(), HasSubstr("'dijkstra' is no search"));
    EXPECT_THAT(readLink("#search=a-star,a-star&lab=SE").error(), HasSubstr("two different"));
    for (const char* address : {"https://example.org/#top", "#run=RR", "#"})
        EXPECT_THAT(readLink(address).error(), HasSubstr("does not go on with #level=")) << address;
    EXPECT_THAT(readLink("#level=" + std::string(longestLink, '.')).error(), HasSubstr("limit of 200000"));
    EXPECT_FALSE(writeLink("", {Link::Kind::Level, std::string(longestLink / 3, '#')}));
}

}  // namespace
}  // namespace clew::test
