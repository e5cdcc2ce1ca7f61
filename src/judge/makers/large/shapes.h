// Chooses the values of an input. Each line of the validator that reads, called a *site*, keeps one
// *shape* for the whole run, such as "all different" or "rising". The seed decides the shapes.
#pragma once
#include <cmath>
#include <map>

#include "nqueen-pattern.h"

namespace backwards {

using Number = long long;
using Offset = unsigned long long;

// The usual shapes start at the highest value, so a size that is read once is as large as it can be.
enum Shape {
    Scattered, Random, Highest, Falling, HighestThenLowest, USUAL_SHAPES,
    FallingFromSecond = USUAL_SHAPES, Middle, SquareRoot, SHAPES_THAT_START_HIGH,
    Lowest = SHAPES_THAT_START_HIGH, Rising, RisingFromSecond, AboveLast, BelowLast, NewPair, SHAPES
};

class Chooser {
public:
    void start(int number) { state = seed = number; }

    Number number(int line, Number low, Number high) {
        refuse_unless(low <= high);
        if (low == high) return last = low;
        Site &site = site_at(line);
        Offset span = Offset(high) - Offset(low);
        Offset last_offset = Offset(std::min(std::max(last, low), high)) - Offset(low);
        last = Number(Offset(low) + offset(site.shape, site.calls, span, last_offset));
        if (site.calls++ == 0) sizes.push_back(last);
        return last;
    }

    std::string text(int line, const pattern &form) {
        Site &site = site_at(line);
        std::string text;
        for (const Piece &piece : form.choices[index(site.shape, form.choices.size())]) {
            for (Number left = length(site.shape, piece); left > 0; left--) {
                text += piece.letters[index(site.shape, piece.letters.size())];
            }
        }
        refuse_unless(form.matches(text));
        return text;
    }

private:
    struct Site {
        Shape shape;
        Offset calls;
    };
    std::map<int, Site> sites;
    // The first number of each site so far. One of them may be the length of a text.
    std::vector<Number> sizes;
    Number last = 0;
    Offset seed = 0, state = 0;

    // Returns a random number from 0 to `most`, by the SplitMix64 method. It is the same on every system.
    Offset random(Offset most) {
        Offset bits = state += 0x9e3779b97f4a7c15;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return wrapped(bits ^ bits >> 31, most);
    }

    static Offset wrapped(Offset value, Offset most) { return value <= most ? value : value % (most + 1); }

    // Each of the first seeds gives all sites one usual shape. With a later seed, a site takes another
    // shape one time in three. The first site is mostly a size, so it always starts high.
    Site &site_at(int line) {
        auto found = sites.find(line);
        if (found != sites.end()) return found->second;
        bool is_usual = seed <= USUAL_SHAPES || random(2) > 0;
        Offset choices = sites.empty() ? SHAPES_THAT_START_HIGH : SHAPES;
        Offset shape = is_usual ? (seed - 1) % USUAL_SHAPES : random(choices - 1);
        return sites[line] = {Shape(shape), 0};
    }

    // Returns how far a site's next number is above its lowest, from 0 to `span`. The number that was
    // read just before it is `before` above that lowest.
    Offset offset(Shape shape, Offset calls, Offset span, Offset before) {
        switch (shape) {
        case Scattered: return span - wrapped(calls * 2654435761, span); // The step is prime, so none comes twice.
        case Random: return calls == 0 ? span : random(span);
        case Highest: return span;
        case Falling: return span - wrapped(calls, span);
        case HighestThenLowest: return calls == 0 ? span : 0; // It gives one test, and then an ending such as 0.
        case FallingFromSecond: return span - wrapped(calls + 1, span);
        case Middle: return span / 2;
        case SquareRoot: return Offset(std::sqrt(double(span))); // It suits a bound on a product or a sum.
        case Lowest: return 0;
        case Rising: return wrapped(calls, span);
        case RisingFromSecond: return wrapped(calls + 1, span);
        case AboveLast: return before == span ? span : before + 1 + random(span - before - 1);
        case BelowLast: return before == 0 ? 0 : random(before - 1);
        default: return wrapped(before + 1 + calls / span, span); // It makes the edges of a graph differ.
        }
    }

    // Chooses one of `count` letters or choices. Two shapes always take the same one.
    size_t index(Shape shape, size_t count) {
        return shape == Highest ? count - 1 : shape == Falling ? 0 : random(count - 1);
    }

    // Returns how many letters a piece gets. That is mostly as many as it may have. Where it has no
    // bound, the validator may want one of the sizes so far.
    Number length(Shape shape, const Piece &piece) {
        Number wanted = piece.most;
        if (piece.most == INT_MAX || shape == Middle || shape == SquareRoot) {
            size_t back = (seed - 1) / USUAL_SHAPES;
            wanted = sizes.empty() ? 100 : std::min(sizes[sizes.size() - 1 - back % sizes.size()], 10000000LL);
        } else if (shape >= SHAPES_THAT_START_HIGH) {
            wanted = piece.least + random(piece.most - piece.least);
        }
        return std::min<Number>(std::max<Number>(wanted, piece.least), piece.most);
    }
};

} // namespace backwards
