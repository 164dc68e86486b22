"""What a feature's coordinates count: pixels of the window, or for channel features, cells of it and its margin."""

CHANNEL_KINDS = ("acf", "icf")
CHANNELS = 10
CELL = 4  # pixels along a cell's side
MARGIN = 3  # cells around the window that features may also read
MOST_CELLS = 128  # in one feature, so that its sum fits 16 bits


def grid_size(kind: str, window: tuple[int, int]) -> tuple[int, int]:
    width, height = window
    return (width // CELL + 2 * MARGIN, height // CELL + 2 * MARGIN) if kind in CHANNEL_KINDS else (width, height)


def patch_size(kind: str, window: tuple[int, int]) -> tuple[int, int]:
    """Of the bytes that stand for one window: its pixels, or its planes one below the other."""
    width, height = grid_size(kind, window)
    return width, height * (CHANNELS if kind in CHANNEL_KINDS else 1)
