// Stands in for testlib, so that a problem's validator runs backwards and writes a large input.
//
// Where testlib reads a value and checks its bounds, this chooses one within them, and prints it.
// The validator's own `ensure` refuses whatever breaks another rule. So with exit 0, what was printed
// is an input that the validator accepts. Any other exit means that this seed gives none.
//
// A call that cannot be run backwards exactly is left out, so a validator that uses it does not build.
#pragma once
// Validators count on testlib to include these.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "nqueen-pattern.h"
#include "nqueen-shapes.h"

namespace backwards {

// The longest input that is written, in bytes.
const size_t LONGEST = 32 << 20;

// Takes the place of `inf`. Each call gets the line that it is on, which tells the sites apart.
class Writer {
    using Text = const std::string &;

public:
    void start(char **arguments) { chooser.start(std::atoi(arguments[1])); }

    int readInt(int low, int high, Text name = "", int line = __builtin_LINE()) {
        return int(readLong(low, high, name, line));
    }

    Number readLong(Number low, Number high, Text name = "", int line = __builtin_LINE()) {
        // A statement often has no bound for the number of tests, so the validator makes one up.
        bool counts_tests = size == 0 && (name == "T" || name == "t" || name == "TC" || name == "tc");
        if (counts_tests && low <= 1 && 1 <= high) low = high = 1;
        Number number = chooser.number(line, low, high);
        write_word(std::to_string(number));
        return number;
    }

    std::vector<int> readInts(int count, int low, int high, Text = "", int = 1, int line = __builtin_LINE()) {
        std::vector<Number> numbers = readLongs(count, low, high, "", 1, line);
        return std::vector<int>(numbers.begin(), numbers.end());
    }

    std::vector<Number> readLongs(int count, Number low, Number high, Text = "", int = 1, int line = __builtin_LINE()) {
        refuse_unless(0 <= count && count <= 10000000); // That is testlib's own bound.
        std::vector<Number> numbers;
        for (int index = 0; index < count; index++) {
            if (index > 0) readSpace();
            numbers.push_back(readLong(low, high, "", line));
        }
        return numbers;
    }

    std::string readToken(const pattern &form, Text = "", int line = __builtin_LINE()) {
        std::string word = chooser.text(line, form);
        refuse_unless(!word.empty() && word.find(' ') == std::string::npos);
        write_word(word);
        return word;
    }

    std::string readLine(const pattern &form, Text = "", int line = __builtin_LINE()) {
        std::string text = chooser.text(line, form);
        // Programs trim a line, and a statement seldom means a space at either end.
        refuse_unless(text.empty() || (text.front() != ' ' && text.back() != ' '));
        write(text + "\n");
        return text;
    }

    char readChar(char letter) {
        write(std::string(1, letter));
        return letter;
    }
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }

    // Ends the input at the first end of a line where it may, so an input of many tests gets one.
    bool eof() { return has_ended = last == '\n'; }
    void readEof() { refuse_unless(is_complete = eof()); }

    // A validator that returns before `readEof` has not accepted the input.
    ~Writer() { refuse_unless(is_complete); }

private:
    Chooser chooser;
    size_t size = 0;
    char last = 0;
    bool is_in_a_word = false, has_ended = false, is_complete = false;

    void write(Text text) {
        // testlib would read on to the next space, and so take this for a part of the word before.
        bool joins_a_word = is_in_a_word && text[0] != ' ' && text[0] != '\n';
        size += text.size();
        refuse_unless(!joins_a_word && !has_ended && size <= LONGEST);
        std::fwrite(text.data(), 1, text.size(), stdout);
        last = text.back();
        is_in_a_word = false;
    }

    void write_word(Text word) {
        write(word);
        is_in_a_word = true;
    }
};

} // namespace backwards

static backwards::Writer inf;
using backwards::pattern;

inline void registerValidation(int, char **arguments) { inf.start(arguments); }
inline void setTestCase(int) {}
inline void unsetTestCase() {}

#define ensure(holds) backwards::refuse_unless(bool(holds))
template <class... Details> void ensuref(bool holds, const Details &...) { ensure(holds); }

inline std::string format(const char *form, ...) {
    char text[4096];
    va_list values;
    va_start(values, form);
    size_t length = std::vsnprintf(text, sizeof text, form, values);
    va_end(values);
    ensure(length < sizeof text);
    return text;
}
