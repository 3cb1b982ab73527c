"""Runs the generator that is its first argument, with the tool's numbers in `random`. dice.rs has the idea."""

from __future__ import annotations

import atexit
import os
import random
import sys

WORD = 1 << 64
FLOAT_STEPS = 1 << 53

real_bits = random.Random.getrandbits
fresh = random.Random(int(os.environ["JUDGE_DICE_SEED"]))
most_choices = int(os.environ.get("JUDGE_DICE_MOST", 0))
script = [int(word) for word in sys.stdin.read().split()] if most_choices else []
# A generator that starts again from one seed counts on getting the same numbers. So each choice is
# kept under the state that the generator's own source was in.
choices: dict[int, int] = {}


def below(source: random.Random, bound: int) -> int:
    if bound > WORD:
        words = [below(source, WORD) for _ in range(bound.bit_length() // 64 + 2)]
        return sum(word << 64 * place for place, word in enumerate(words)) % bound
    if bound <= 0:
        return 0
    state, made = real_bits(source, 64), len(choices)
    if state not in choices:
        if most_choices and made == most_choices:
            os._exit(1)
        choices[state] = (script[made] if made < len(script) else real_bits(fresh, 128)) % bound
    return choices[state] % bound


def bits(source: random.Random, count: int) -> int:
    return below(source, 1 << count)


def fraction(source: random.Random) -> float:
    return below(source, FLOAT_STEPS) / FLOAT_STEPS


def main() -> None:
    # Every other call of the module goes through these three.
    for name, stand_in in [("_randbelow", below), ("getrandbits", bits), ("random", fraction)]:
        setattr(random.Random, name, stand_in)
        setattr(random, name, getattr(getattr(random, "_inst"), name))
    if most_choices:
        atexit.register(lambda: os.write(2, f"\ndice: {' '.join(map(str, choices.values()))}\n".encode()))
    del sys.argv[0]
    sys.path[0] = os.path.dirname(sys.argv[0])
    generator = type(sys)("__main__")
    generator.__file__ = sys.argv[0]
    sys.modules.update(judge_dice=sys.modules["__main__"], __main__=generator)
    with open(sys.argv[0], "rb") as file:
        code = compile(file.read(), sys.argv[0], "exec", dont_inherit=True)
    try:
        exec(code, vars(generator))
    except Exception as error:
        # Its report starts in the generator, and not here.
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)


main()
