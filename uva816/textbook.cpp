// UVa 816, Abbott's Revenge: a breadth-first search in which a state is a crossing
// and the heading on arrival.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>

// Rows and columns run from 1 to 9. Those at 0 and 10 have no signs, so they are dead ends.
const int SIDE = 11;

// Headings go clockwise, so a turn is an addition modulo 4.
const char HEADINGS[] = "NESW", TURNS[] = "FLR";
const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
const int quarter_turns[3] = {0, 3, 1};

struct State {
    int row, column, heading;
};

char name[100];
State entrance;
int goal_row, goal_column;
bool allowed[SIDE][SIDE][4][3];  // By row, column, heading and turn.

// A crossing that was seen with one heading may yet be needed with another.
bool seen[SIDE][SIDE][4];
State parents[SIDE][SIDE][4];

bool operator==(State a, State b) {
    return a.row == b.row && a.column == b.column && a.heading == b.heading;
}

State step(State state, int way) {
    State next = {state.row + dr[way], state.column + dc[way], way};
    return next;
}

// Follows the parents back from `state` to the first state, which has none.
std::vector<State> route(State first, State state) {
    std::vector<State> states(1, state);
    while (!(state == first)) {
        state = parents[state.row][state.column][state.heading];
        states.push_back(state);
    }
    states.push_back(entrance);
    std::reverse(states.begin(), states.end());
    return states;
}

// Empty if there is no route. The queue holds states in order of their moves,
// so the first way to a state is a shortest one.
std::vector<State> shortest_route() {
    std::memset(seen, 0, sizeof seen);
    std::queue<State> queue;
    // The first move ignores the entrance's signs. So the search starts after it,
    // and an entrance that is also the goal needs a real loop.
    State first = step(entrance, entrance.heading);
    seen[first.row][first.column][first.heading] = true;
    queue.push(first);
    while (!queue.empty()) {
        State state = queue.front();
        queue.pop();
        if (state.row == goal_row && state.column == goal_column) return route(first, state);
        for (int turn = 0; turn < 3; turn++) {
            if (!allowed[state.row][state.column][state.heading][turn]) continue;
            State next = step(state, (state.heading + quarter_turns[turn]) % 4);
            if (seen[next.row][next.column][next.heading]) continue;
            seen[next.row][next.column][next.heading] = true;
            parents[next.row][next.column][next.heading] = state;
            queue.push(next);
        }
    }
    return std::vector<State>();
}

int index_of(char letter, const char *letters) {
    return static_cast<int>(std::strchr(letters, letter) - letters);
}

// Reads lines such as "1 2 WLF NR *", up to the closing 0.
void put_up_signs() {
    std::memset(allowed, 0, sizeof allowed);
    int row, column;
    char sign[8];
    while (std::scanf("%d", &row) == 1 && row != 0 && std::scanf("%d", &column) == 1) {
        while (std::scanf(" %7[A-Z]", sign) == 1)
            for (int i = 1; sign[i] != '\0'; i++)
                allowed[row][column][index_of(sign[0], HEADINGS)][index_of(sign[i], TURNS)] = true;
        std::getchar();  // The star.
    }
}

// False at the closing END.
bool read_maze() {
    // A name is a whole line. The leading space skips the end of the line before.
    if (std::scanf(" %99[^\r\n]", name) != 1 || std::strcmp(name, "END") == 0) return false;
    char heading;
    if (std::scanf("%d %d %c", &entrance.row, &entrance.column, &heading) != 3) return false;
    if (std::scanf("%d %d", &goal_row, &goal_column) != 2) return false;
    entrance.heading = index_of(heading, HEADINGS);
    put_up_signs();
    return true;
}

void print(const std::vector<State> &states) {
    std::printf("%s", name);
    if (states.empty()) std::printf("\n  No Solution Possible");
    for (std::size_t i = 0; i < states.size(); i++) {
        if (i % 10 == 0) std::printf("\n ");
        std::printf(" (%d,%d)", states[i].row, states[i].column);
    }
    std::printf("\n");
}

int main() {
    while (read_maze()) print(shortest_route());
    return 0;
}
