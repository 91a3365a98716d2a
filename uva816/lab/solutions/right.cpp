// Breadth-first search. It tries right before left, so its ties differ from our solver's.
#include "../../../xtask/lab/include/mistake.h"
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

using State = std::tuple<int, int, int>;  // row, column, heading
static const int DOWN[4] = {-1, 0, 1, 0}, ACROSS[4] = {0, 1, 0, -1};
static const std::string HEADINGS = "NESW", TURNS = "FR?L";
static std::map<State, std::string> signs;

static State moved(int row, int column, int heading) {
    return State(row + DOWN[heading], column + ACROSS[heading], heading);
}

static void print(const std::vector<State> &backward) {
    for (size_t index = 0; index < backward.size(); index++) {
        const State &state = backward[backward.size() - 1 - index];
        int row = std::get<0>(state), column = std::get<1>(state);
        if (MISTAKE("prints the column first")) std::swap(row, column);
        std::cout << (index % 10 ? " (" : "  (") << row << ',' << column << ')';
        if (index % 10 == 9) std::cout << '\n';
    }
    if (backward.size() % 10 || MISTAKE("always ends the line")) std::cout << '\n';
}

static void solve(State entrance, int goal_row, int goal_column) {
    const auto is_goal = [&](State state) {
        return std::get<0>(state) == goal_row && std::get<1>(state) == goal_column;
    };
    const auto key = [](State state) {
        if (MISTAKE("visits a crossing once")) std::get<2>(state) = 0;
        return state;
    };
    if (MISTAKE("stops at the entrance") && is_goal(entrance)) return print({entrance});
    const State first = moved(std::get<0>(entrance), std::get<1>(entrance), std::get<2>(entrance));
    std::map<State, State> parent = {{key(first), entrance}};
    std::queue<State> queue;
    for (queue.push(first); !queue.empty(); queue.pop()) {
        const State at = queue.front();
        if (is_goal(at)) {
            std::vector<State> backward = {at};
            while (backward.back() != first) backward.push_back(parent[key(backward.back())]);
            backward.push_back(entrance);
            return print(backward);
        }
        for (int turn = 0; turn < 4; turn++) {
            const int heading = (std::get<2>(at) + (MISTAKE("swaps left and right") ? 4 - turn : turn)) % 4;
            const State next = moved(std::get<0>(at), std::get<1>(at), heading);
            const State sign = MISTAKE("reads the wrong sign") ? State(std::get<0>(at), std::get<1>(at), heading) : at;
            if (MISTAKE("never returns to the entrance") && next == entrance) continue;
            if (signs[sign].find(TURNS[turn]) != std::string::npos && parent.emplace(key(next), at).second)
                queue.push(next);
        }
    }
    std::cout << (MISTAKE("forgets the indent") ? "" : "  ") << "No Solution Possible\n";
}

int main() {
    for (std::string name; std::cin >> name && name != "END";) {
        if (MISTAKE("ends on a prefix") && name.compare(0, 3, "END") == 0) break;
        if (!MISTAKE("keeps its signs")) signs.clear();
        int start_row, start_column, goal_row, goal_column;
        char heading;
        std::cin >> start_row >> start_column >> heading >> goal_row >> goal_column;
        for (int row, column; std::cin >> row && row && std::cin >> column;)
            for (std::string sign; std::cin >> sign && sign != "*";)
                signs[State(row, column, HEADINGS.find(sign[0]))] = sign.substr(1);
        if (MISTAKE("prints the goal")) std::cout << "goal " << goal_row << ' ' << goal_column << '\n';
        std::cout << name << '\n';
        solve(State(start_row, start_column, HEADINGS.find(heading)), goal_row, goal_column);
    }
}
