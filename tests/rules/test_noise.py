import numpy as np

from game.rules.geometry.noise import Noise


def test_an_array_of_tiles_gets_the_values_that_each_gets_alone():
    noise = Noise((1 << 52) - 3, 3.5)
    x, y = np.mgrid[-20:20, -20:20].reshape(2, -1)
    values = noise.over(x, y)
    assert values.tolist() == [noise(tile) for tile in zip(x.tolist(), y.tolist(), strict=True)]
    assert 0 <= values.min() < 0.1
    assert 0.9 < values.max() < 1
