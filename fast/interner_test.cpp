#include "fast/interner.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>
#include <set>
#include <string>

namespace podfit::fast {
namespace {

// For each length, a run of one letter and that run with each byte changed in turn.
std::vector<std::string> close_texts() {
  std::vector<std::string> texts;
  for (const std::size_t first : {0, 250, 510}) {
    for (std::size_t size = first; size < first + 34; ++size) {
      texts.emplace_back(size, '\0');
      for (std::size_t at = 0; at < size; ++at) texts.emplace_back(size, '\0')[at] = '\x81';
    }
  }
  return texts;
}

TEST(Text, IsTheSameOnlyIfEveryByteIs) {
  std::vector<std::string> texts = close_texts();
  std::erase_if(texts, [](const std::string& text) { return text.size() > 20; });
  for (const std::string& a : texts) {
    for (const std::string& b : texts) ASSERT_EQ(same_text(a, std::string(b)), a == b);
  }
}

TEST(Text, HasTheSameWordsOnlyIfItHasThemAllAndNoMore) {
  const std::vector<std::vector<Word>> lists{{}, {1}, {2}, {1, 2}, {1, 3}, {3, 2}, {1, 2, 3}};
  for (const std::vector<Word>& a : lists) {
    for (const std::vector<Word>& b : lists) ASSERT_EQ(same_words(a, bytes_of(b)), a == b);
  }
}

TEST(Interner, NumbersTextsInOrderOfArrival) {
  const std::vector<std::string> texts = close_texts();
  NameInterner<> interner;
  for (const std::string& text : texts) {
    ASSERT_EQ(interner.find(text), kNone);
    ASSERT_TRUE(interner.intern(std::string(text)).is_new);
  }
  for (Index i = 0; i < texts.size(); ++i) {
    ASSERT_EQ(interner.find(texts[i]), i);
    ASSERT_FALSE(interner.intern(texts[i]).is_new);
    ASSERT_EQ(interner[i], texts[i]);
  }
}

// Among so many, some pairs share a hash.
TEST(Interner, TellsApartKeysWithOneHash) {
  NameInterner<> texts;
  Interner<> signatures;
  Signature signature;
  std::mt19937_64 random(1);
  for (int i = 0; i < 250'000; ++i) {
    const std::array words{random()};
    ASSERT_TRUE(texts.intern(bytes_of(words)).is_new);
    ASSERT_TRUE(signatures.intern(signature.restart().add(words[0])).is_new);
  }
}

TEST(PairMap, KeepsTheFirstIdOfEachPair) {
  PairMap<> map;
  for (const Index round : {0, 1}) {
    for (Index id = 0; id < 10'000; ++id) {
      const auto [found, is_new] = map.insert(id / 100, id % 100, id + round);
      ASSERT_EQ(found, id);
      ASSERT_EQ(is_new, round == 0);
    }
  }
  EXPECT_EQ(map.find(100, 0), kNone);
}

template <class... Parts>
std::string signed_as(const Parts&... parts) {
  Signature signature;
  return std::string(std::string_view(signature.add(parts...)));
}

TEST(Signature, DiffersForTextsThatDiffer) {
  const std::vector<std::string> texts = close_texts();
  std::set<std::string> signatures;
  for (const std::string& text : texts) signatures.insert(signed_as(text));
  EXPECT_EQ(signatures.size(), texts.size());
}

TEST(Signature, ShowsWhereEachPartEnds) {
  const std::string whole(600, '\0');
  std::set<std::string> signatures;
  for (std::size_t cut = 0; cut <= whole.size(); ++cut)
    signatures.insert(signed_as(whole.substr(0, cut), whole.substr(cut)));
  EXPECT_EQ(signatures.size(), whole.size() + 1);
  using List = std::vector<std::string>;
  EXPECT_NE(signed_as(List{""}, List{}), signed_as(List{}, List{""}));
  EXPECT_NE(signed_as(List{}, false), signed_as(List{}, true));
  EXPECT_NE(signed_as(List(100, "a")), signed_as(List(100, "b")));
}

// Room is reserved before writing: a word for a number, three for a short text, and one for a list's size.
TEST(Signature, WritesNoMoreWordsThanItReserves) {
  using List = std::vector<std::string>;
  const auto words = [](const auto&... parts) { return signed_as(parts...).size() / sizeof(Word); };
  const std::uint8_t byte = 1;
  EXPECT_LE(words(Word{7}), 1U);
  EXPECT_LE(words(byte, Word{7}, byte), 3U);
  EXPECT_LE(words(byte, std::string("a"), byte), 5U);
  EXPECT_LE(words(List{}), 1U);
  EXPECT_LE(words(List{"a", ""}), 7U);
}

// 255 in the low byte says that the size is in the second word, where a shorter text has letters of its own.
TEST(Signature, OfOneTextNeverBeginsThatOfAnother) {
  const std::string longer(256, '\0');
  for (const std::size_t size : {254, 255}) {
    std::string shorter(size, '\0');
    shorter[8] = 1;  // these letters read as 256
    EXPECT_FALSE(signed_as(longer).starts_with(signed_as(shorter))) << size;
  }
}

TEST(Signature, KeepsEveryBitOfNumbersThatShareAWord) {
  std::set<std::string> signatures;
  for (int bit = 0; bit < 8 + 32 + 32 + 64; ++bit) {
    const auto from = [bit](int first) { return bit >= first && bit < first + 64 ? Word{1} << (bit - first) : 0; };
    signatures.insert(signed_as(static_cast<std::uint8_t>(from(0)), static_cast<Index>(from(8)),
                                static_cast<Index>(from(40)), from(72)));
  }
  signatures.insert(signed_as(std::uint8_t{0}, Index{0}, Index{0}, Word{0}));
  EXPECT_EQ(signatures.size(), 137U);
  EXPECT_NE(signed_as(Index{0}, Index{1} << 31U), signed_as(Index{0}, Index{0}));
}

}  // namespace
}  // namespace podfit::fast
