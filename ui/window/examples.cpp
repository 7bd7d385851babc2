#include "ui/window/examples.h"

namespace wayfront {

std::span<const Example> exampleTable() {
    static const std::vector<Example> kTable{
        {"first-steps", Text::tr("First steps"),
         Text::tr("The shortest way takes 20 steps. Step through it: each cell shows g at the top left, h at "
                  "the top right, and their sum f."),
         true},
        {"greedy-trap", Text::tr("The greedy trap"),
         Text::tr("Greedy search follows the winding passage because it points at the goal. A* also counts "
                  "the way so far, and goes round.")},
        {"bfs-on-terrain", Text::tr("BFS on terrain"),
         Text::tr(
             "BFS finds the fewest steps, straight over the hill. Dijkstra takes more steps and pays less.")},
        {"overestimating", Text::tr("An overestimating heuristic"),
         Text::tr("Manhattan distance counts a diagonal step as 2, not 1.41. A* then expands fewer cells, "
                  "and misses the shortest path.")},
        {"jps-rooms", Text::tr("JPS in open rooms"),
         Text::tr("Both find a shortest path, but JPS stops only beside the corners where a path may have to "
                  "turn.")},
        {"two-fronts", Text::tr("Searching from both ends"),
         Text::tr("With no heuristic, a search spreads as a disc. Two discs that meet halfway cover less "
                  "ground than one that goes all the way.")},
        {"any-angle", Text::tr("Any-angle paths"),
         Text::tr("Theta* gives a cell its parent's parent whenever the two can see each other. Here that "
                  "makes its path 4% shorter than the shortest along the grid.")},
        {"open-lists", Text::tr("Three open lists"),
         Text::tr("All three take the same cells in the same order. Only the time differs.")},
        {"tower", Text::tr("A tower maze"),
         Text::tr("Five floors are one maze. A* knows that the goal is above, but not where the stairs are. "
                  "Drag to turn the tower.")},
        {"cave-flight", Text::tr("A flight through caves"),
         Text::tr(
             "A drone may go to any of 26 neighbours. The rock is drawn as glass; Cut away shows it solid.")},
        {"unknown-maze", Text::tr("Exploring an unknown maze"),
         Text::tr("The robot takes what it has not seen for floor. D* Lite repairs its plan at each wall "
                  "that it discovers.")},
        {"patrols", Text::tr("A corridor with patrols"),
         Text::tr(
             "The field pushes the robot away from the patrols. Middle-click to drop walls in its way.")},
        {"corridor-swap", Text::tr("Two robots in a corridor"),
         Text::tr("One robot must wait in the bay. Under Fleet, try Each on its own, Steps of CBS, and the "
                  "prioritized solver.")},
        {"busy-warehouse", Text::tr("A busy warehouse"),
         Text::tr("Each robot gets a new goal when it arrives. Middle-click to block an aisle, and watch the "
                  "deliveries.")},
    };
    return kTable;
}

} // namespace wayfront
