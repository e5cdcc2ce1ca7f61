// Reads testlib's patterns, such as `[a-z]{1,100}` or `L|R`, and tests a text against one.
#pragma once
#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace backwards {

// Ends the run with no input, unless `holds`.
inline void refuse_unless(bool holds) {
    if (holds) return;
    std::fflush(stdout); // The kit counts what was written, to bound its work.
    std::_Exit(3);
}

// A part of a pattern: from `least` to `most` characters, each of which is one of `letters`.
struct Piece {
    std::string letters;
    int least, most;
};

class pattern {
public:
    // A text must fit all the pieces of one of these, in order.
    std::vector<std::vector<Piece>> choices;

    pattern(const char *form) : pattern(std::string(form)) {}
    pattern(const std::string &form) {
        // testlib drops each space that has no backslash.
        for (size_t index = 0; index < form.size(); index++) {
            if (form[index] != ' ') source += form[index];
            if (form[index] == '\\' && index + 1 < form.size()) source += form[++index];
        }
        read_choices({});
        refuse_unless(at == source.size());
    }

    // As in testlib, each piece takes as much as it can, and never gives any back.
    bool matches(const std::string &text) const {
        for (const std::vector<Piece> &pieces : choices) {
            size_t start = 0;
            bool fits = true;
            for (const Piece &piece : pieces) {
                size_t length = std::min(text.find_first_not_of(piece.letters, start), text.size()) - start;
                fits = fits && length >= size_t(piece.least);
                start += std::min(length, size_t(piece.most));
            }
            if (fits && start == text.size()) return true;
        }
        return false;
    }

private:
    std::string source;
    size_t at = 0;

    bool is_at(char mark) const { return at < source.size() && source[at] == mark; }
    bool is_at_an_end() const { return at == source.size() || is_at('|') || is_at(')'); }

    // Passes over `mark` if that comes next, and returns whether it did.
    bool take(char mark) { return is_at(mark) && ++at; }

    // Reads choices with `|` between them, each of which follows the pieces `before`.
    void read_choices(const std::vector<Piece> &before) {
        do {
            std::vector<Piece> pieces = before;
            while (!is_at_an_end() && !is_at('(')) pieces.push_back(read_piece());
            if (take('(')) {
                // To testlib, brackets are a group only at the end of a choice.
                read_choices(pieces);
                refuse_unless(take(')') && is_at_an_end());
            } else {
                choices.push_back(pieces);
            }
        } while (take('|'));
    }

    Piece read_piece() {
        std::string letters = take('[') ? read_set() : std::string(1, read_letter());
        if (take('?')) return {letters, 0, 1};
        if (take('*')) return {letters, 0, INT_MAX};
        if (take('+')) return {letters, 1, INT_MAX};
        if (!take('{')) return {letters, 1, 1};
        int least = read_count(), most = take(',') ? read_count() : least;
        refuse_unless(take('}') && least <= most);
        return {letters, least, most};
    }

    std::string read_set() {
        // A set such as `[^ ]` holds bytes that no statement means.
        refuse_unless(!is_at('^') && !is_at(']'));
        std::string letters;
        while (!take(']')) {
            char first = read_letter(), last = first;
            if (is_at('-') && source[at + 1] != ']' && take('-')) last = read_letter();
            refuse_unless(first <= last);
            for (char letter = first; letter <= last; letter++) letters += letter;
        }
        return letters;
    }

    // Reads one character, which must be printable ASCII.
    char read_letter() {
        take('\\');
        refuse_unless(at < source.size() && ' ' <= source[at] && source[at] <= '~');
        return source[at++];
    }

    int read_count() {
        size_t start = at;
        at = std::min(source.find_first_not_of("0123456789", at), source.size());
        refuse_unless(start < at && at - start <= 9);
        return std::atoi(&source[start]);
    }
};

} // namespace backwards
