from random import randint

n = randint(1, 50)
print(n)
print(*[randint(-150, 49) for _ in range(n)])
