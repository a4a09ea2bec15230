"""Plays "Guess the number" by halving the range. Its argument names what it judges: hints, secrets or ending."""
import json
import re
import sys

LEAST, MOST = 1, 100
LOW, HIGH, RIGHT = "too low", "too high", "right"

MORE = r"(higher|bigger|larger|greater|more|above|up)"
LESS = r"(lower|smaller|less|below|down)"
BIG = r"(high|big|large|great|much)"
SMALL = r"(low|small|little)"
GUESS = r"(your (guess|number|answer)|(the (number|one) |what )you (guessed|entered|chose|typed)|that|this|you|\d+)"
SECRET = (r"((my|the|the secret|the correct|the right|the random|secret) (number|answer|value)|number|mine|it"
          r"|(the |my )?(secret|target))( (to guess|i picked|i chose|i('m| am) thinking of))?")
IS = r"( is| was| are|'s|'re)"
ADVICE = r"(please |you (need to|should|must|have to) )?(go|try|guess|aim|think|pick|enter|choose)( again)?( an?)?"
SUCCESS = (r"\b(correct(ly)?|right|got it|guessed|congrat\w*|well done|good job|you win|you won|found|bingo|yes|"
           r"that's (it|the number)|exactly|nailed)\b")
DENIAL = r"n't\b|\b(not|no|wrong|incorrect|sorry|lose|lost|out of|almost|nearly|(?<!to )close)\b"


def give(verdict, message=""):
    print(json.dumps({"verdict": verdict, "message": message}), flush=True)
    sys.exit()


def shape(line):
    return re.sub(r"\d+", "#", line.strip().lower())


def last_line(text):
    return text.strip().rpartition("\n")[2]


def calls_it(clause, beyond, short_of, extreme):
    """Whether the whole clause says that the guess is `beyond` the secret. "Higher" alone speaks of the secret."""
    than_guess, than_secret = f"( (than )?{GUESS})?", f"( (than )?{SECRET})?"
    forms = [f".*\\btoo {extreme}\\b.*", f"({GUESS}{IS} |guess is )?{extreme}",
             f"{GUESS}{IS} {beyond}{than_secret}", f"{SECRET}{IS} {short_of}{than_guess}",
             f"({ADVICE} )?(number )?{short_of}( number| one)?{than_guess}( please| next time)?"]
    return any(re.fullmatch(form, clause) for form in forms)


def meaning(text):
    """LOW, HIGH or RIGHT. None where the text says none or several of them, or compares in a way that is not known."""
    text = text.lower().replace("’", "'")
    text = re.sub(r"\b(once|one|\d+|no) more\b|\b(less|more) than \d+ (tries|guesses|attempts)|high ?score|give up", "",
                  text)
    text = re.sub(r"\b(a (little )?bit|a little|slightly|still|way|even|much(?= \w+er)) ", "", text)
    meanings = set()
    for written in re.split(r"[.!?,;:()\n]| - |\b(?:so|but|and)\b", text):
        clause = " ".join(re.findall(r"[\w']+", written))
        denied = re.search(r"n't\b|\bnot\b", clause)
        if calls_it(clause, LESS, MORE, SMALL) and not denied:
            meanings.add(LOW)
        elif calls_it(clause, MORE, LESS, BIG) and not denied:
            meanings.add(HIGH)
        elif re.search(rf"\b({MORE}|{LESS}|high|low|big|small|large)\b", clause):
            return None
    if len(meanings) == 1 and not re.search(r"congrat|you (win|won|got it)", text):
        return meanings.pop()
    return RIGHT if not meanings and re.search(SUCCESS, text) and not re.search(DENIAL, text) else None


class Program:
    def __init__(self):
        self.listen()
        self.get_in()

    def listen(self):
        heard = json.loads(sys.stdin.readline())
        self.reply, self.ended = heard["reply"], heard["ended"]

    def answer(self, answer):
        print(json.dumps(answer), flush=True)
        self.listen()

    def start(self, seed):
        self.answer({"start": seed})
        self.get_in()

    def get_in(self):
        """Answers what comes before the first guess."""
        for _ in range(3):
            question = last_line(self.reply).lower()
            if self.ended:
                give("fail", "Your program ended before it asked for a guess.")
            if re.search(r"(press|hit) \W?(enter|return|any key)\W? ?(key )?to (start|begin|play|continue)", question):
                self.answer({"type": ""})
            elif re.search(r"\byour name|^name\b|who are you", question):
                self.answer({"type": "Alpha"})
            elif re.search(r"difficulty|level|menu|option|choice|y/n|bound|max|range:", question) \
                    and "guess" not in question:
                give("review", "The program asks a question that is not part of the task.")
            else:
                break
        self.question = shape(last_line(self.reply))
        self.opening = {shape(line) for line in self.reply.splitlines()}

    def guess(self, number):
        self.answer({"type": str(number)})
        # What it also said before any guess, such as its prompt, is no answer to this one.
        news = "\n".join(line for line in self.reply.splitlines() if shape(line) not in self.opening)
        said = meaning(news)
        if not self.reply.strip() or (not news.strip() and self.question == shape(self.reply)):
            give("fail", f"Your program says nothing of the guess {number}.")
        if said is None:
            give("review", f"The player cannot tell whether this reply calls {number} too low, too high or right.")
        if self.ended and said != RIGHT:
            give("fail", f"Your program ended after {number}, which it called {said}. It should have asked again.")
        return said

    def find_secret(self):
        least, most = LEAST, MOST
        while least <= most:
            number = (least + most) // 2
            said = self.guess(number)
            if said == RIGHT:
                return number
            least, most = (number + 1, most) if said == LOW else (least, number - 1)
        claims = ([f"{most} is too low"] if most >= LEAST else []) + ([f"{least} is too high"] if least <= MOST else [])
        give("fail", f"Your program says that {' and that '.join(claims)}. No number from {LEAST} to {MOST} fits that.")


def judge_hints(program):
    for seed in range(1, 6):
        program.start(seed)
        secret = program.find_secret()
        # The same seed gives the same secret, so its neighbours show a program that is too easily pleased.
        program.start(seed)
        for number, wanted in (secret - 1, LOW), (secret + 1, HIGH), (secret, RIGHT):
            said = program.guess(number) if LEAST <= number <= MOST else wanted
            if said != wanted:
                give("fail", f"With the same random numbers your program took {secret} for the secret before. "
                             f"So {number} is {wanted}, but it calls it {said}.")


def judge_secrets(program):
    secrets = [program.find_secret()]
    for seed in range(2, 9):
        program.start(seed)
        secrets.append(program.find_secret())
        if len(set(secrets)) == 3:
            return
    found = " or ".join(map(str, sorted(set(secrets))))
    give("fail", f"The secret was {found} in each of {len(secrets)} runs. It should be picked at random.")


def judge_ending(program):
    program.find_secret()
    if program.ended or re.search(r"play again|another (game|round|go)|new game|y/n", program.reply.lower()):
        return
    if shape(last_line(program.reply)) == program.question and not re.search(r"\b(new|next)\b", program.reply.lower()):
        give("fail", "Your program asks for another guess after the right one. It should have ended.")
    give("review", "The program asks something more after the right guess.")


if __name__ == "__main__":
    {"hints": judge_hints, "secrets": judge_secrets, "ending": judge_ending}[sys.argv[1]](Program())
    give("pass")
