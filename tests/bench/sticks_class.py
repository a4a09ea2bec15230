"""Generates the benchmark's class and lab: distinct programs for the Game of Sticks, and games to play with them."""

import json
import random
from pathlib import Path
from typing import NamedTuple

PILE_PROMPT = "Enter an initial number of sticks [10,100]: "


class Game(NamedTuple):
    inputs: list[int]
    # One more than the inputs: the first is what the program opens with.
    replies: list[str]


def make_game(chance: random.Random) -> Game:
    """About nine inputs, of which one pile and one take may be bad."""
    game = Game([], ["Welcome to the game of sticks!\n\n" + PILE_PROMPT])

    def turn(typed: int, reply: str) -> None:
        game.inputs.append(typed)
        game.replies.append(reply)

    def prompt() -> str:
        return f"Player {player} - Enter the number of sticks to take (1-{min(3, sticks)}): "

    def table() -> str:
        return "\nThere " + ("is 1 stick" if sticks == 1 else f"are {sticks} sticks") + " on the table.\n" + prompt()

    if chance.random() < 0.3:
        turn(chance.choice([5, 150]), PILE_PROMPT)
    sticks, player = chance.randint(10, 20), 1
    turn(sticks, table())
    while sticks > 0:
        if chance.random() < 0.1:
            turn(chance.choice([0, 4]), prompt())
        take = chance.randint(1, min(3, sticks))
        sticks, loser, player = sticks - take, player, 3 - player
        turn(take, table() if sticks > 0 else f"\nYou lose, Player {loser} :-(\n")
    return game


def write_lab(file: Path, seed: int) -> list[Game]:
    chance = random.Random(seed)
    games = [make_game(chance) for _ in range(12)]
    cases = [{"name": f"game {number}",
              "transcript": "".join(f"{reply}<<{typed}>>\n" for reply, typed in zip(game.replies, game.inputs))
              + game.replies[-1]}
             for number, game in enumerate(games)]
    file.write_text(json.dumps({"viva": 1, "title": "Sticks", "cases": cases}, indent=1))
    return games


CPP = """// Sample $number, generated for the benchmark.
$includes
using namespace std;
$global

int ask_for_pile() {
  int sticks = 0;
  do {
    cout << "Enter an initial number of sticks [10,100]: ";
    cin >> sticks;
  } while (sticks < 10 || sticks > 100);
  return sticks;
}

int ask_for_take_$number(int player, int sticks) {
  int most = sticks < 3 ? sticks : 3;
  int take = 0;
  do {
    cout << "Player " << player << " - Enter the number of sticks to take (1-" << most << "): ";
    cin >> take;
  } while (take < $least || take > most);
  return take;
}

int main() {
  $spin_at_start
  cout << "Welcome to the game of sticks!" << endl << endl;
  int sticks = ask_for_pile();
  $spin_after_pile
  $local
  $declarations
  while (true) {
    if (sticks == $singular) {
      cout << endl << "There is 1 stick on the table." << endl;
    } else {
      cout << endl << "There are " << sticks << " sticks on the table." << endl;
    }
    int take = ask_for_take_$number(player, sticks);
    $bookkeeping
    sticks -= take;
    if (sticks == 0) break;
    player = 3 - player;
  }
  cout << endl << "You lose, Player " << player << " :-(" << endl;
  return 0;
}
"""

PYTHON = """# Sample $number, generated for the benchmark.
def ask_$number(prompt, least, most):
    while True:
        answer = int(input(prompt))
        if least <= answer <= most:
            return answer

print("Welcome to the game of sticks!\\n")
sticks, player = ask_$number("Enter an initial number of sticks [10,100]: ", 10, 100), 2
while sticks > 0:
    player, most = 3 - player, min(3, sticks)
    print("\\nThere", "is 1 stick" if sticks == $singular else f"are {sticks} sticks", "on the table.")
    sticks -= ask_$number(f"Player {player} - Enter the number of sticks to take (1-{most}): ", $least, most)
print(f"\\nYou lose, Player {player} :-(")
"""

JAVA = """// Sample $number, generated for the benchmark.
import java.util.Scanner;

public class Sticks {
  static Scanner in = new Scanner(System.in);

  static int ask$number(String prompt, int least, int most) {
    while (true) {
      System.out.print(prompt);
      int answer = in.nextInt();
      if (answer >= least && answer <= most) return answer;
    }
  }

  public static void main(String[] args) {
    System.out.println("Welcome to the game of sticks!\\n");
    int sticks = ask$number("Enter an initial number of sticks [10,100]: ", 10, 100), player = 2;
    while (sticks > 0) {
      player = 3 - player;
      int most = Math.min(3, sticks);
      String pile = sticks == $singular ? "is 1 stick" : "are " + sticks + " sticks";
      System.out.println("\\nThere " + pile + " on the table.");
      String prompt = "Player " + player + " - Enter the number of sticks to take (1-" + most + "): ";
      sticks -= ask$number(prompt, $least, most);
    }
    System.out.println("\\nYou lose, Player " + player + " :-(");
  }
}
"""

SOURCES = {"c++": ("sticks.cpp", CPP), "python": ("sticks.py", PYTHON), "java": ("Sticks.java", JAVA)}


def includes_of(number: int) -> list[str]:
    """Of every twenty: ten, five, four and one."""
    place = number % 20
    if place % 2 == 0:
        return ["iostream"]
    if place % 4 == 1:
        return ["iostream", "cstdlib", "ctime"]
    return ["bits/stdc++.h"] if place == 19 else ["iostream", "string", "vector", "algorithm"]


def write_submission(folder: Path, language: str, number: int, spin: str = "") -> None:
    """Two in thirteen have a fault that only some games show. A quarter have a global variable.

    `spin` is "at_start" or "after_pile".
    """
    includes = includes_of(number)
    uses_containers = number % 4 == 3
    has_a_global = number // 4 % 4 == 2
    blanks = {
        "number": str(number),
        "includes": "".join(f"#include <{name}>\n" for name in includes),
        "global": "int player = 1;" if has_a_global else "",
        "local": "" if has_a_global else "int player = 1;",
        "least": "0" if number % 13 == 5 else "1",
        "singular": "0" if number % 13 == 11 else "1",
        "declarations": "vector<int> takes;\n  string log;" if uses_containers else "",
        "bookkeeping": "takes.push_back(min(take, sticks));\n    log += to_string(take);" if uses_containers else "",
        "spin_at_start": "while (true) {}" if spin == "at_start" else "",
        "spin_after_pile": "while (sticks > 0) {}" if spin == "after_pile" else "",
    }
    name, text = SOURCES[language]
    for blank, value in blanks.items():
        text = text.replace("$" + blank, value)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)


def write_class(folder: Path, language: str, size: int, spin: str = "") -> Path:
    for number in range(size):
        write_submission(folder / f"s{number:04}", language, number, spin if number % 20 == 6 else "")
    return folder
