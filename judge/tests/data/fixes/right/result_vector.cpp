#include <string>
#include <vector>

struct Spot {
    int row;
    int col;
};

static Spot spotOf(int number) {
    if (number == 0) number = 11;
    return Spot{(number - 1) / 3, (number - 1) % 3};
}

static int manhattan(Spot one, Spot two) {
    int vertical = one.row - two.row;
    int horizontal = one.col - two.col;
    if (vertical < 0) vertical = -vertical;
    if (horizontal < 0) horizontal = -horizontal;
    return vertical + horizontal;
}

std::string solution(std::vector<int> numbers, std::string hand) {
    std::vector<char> letters;
    Spot leftSpot{3, 0};
    Spot rightSpot{3, 2};
    const bool rightHanded = hand == "right";
    for (int number : numbers) {
        Spot spot = spotOf(number);
        bool useRight = spot.col == 2;
        if (spot.col == 1) {
            int lead = manhattan(leftSpot, spot) - manhattan(rightSpot, spot);
            useRight = lead > 0 || (lead == 0 && rightHanded);
        }
        if (useRight) rightSpot = spot;
        else leftSpot = spot;
        letters.push_back(useRight ? 'R' : 'L');
    }
    return std::string(letters.begin(), letters.end());
}
