"""Image files and arrays, as the uint8 grey or BGR pixels that everything else works on."""

import io
import os
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from haarkit.runtime.errors import HaarkitError, blaming
from haarkit.runtime.files import PathLike, write_atomically

MAX_PIXELS = 1 << 28
IMAGE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".bmp", ".dib", ".gif", ".webp", ".tif", ".tiff"),
    *(".pgm", ".ppm", ".pbm", ".pnm", ".jp2", ".avif", ".ras", ".heic", ".heif"),  # HEIC is listed to be refused aloud
)
_PNG, _JPEG = b"\x89PNG", b"\xff\xd8"
_PGM = re.compile(rb"P5\s+(\d{1,9})\s+(\d{1,9})\s+255\s")
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_EXIF_ORIENTATION = 0x0112
_UINT8 = np.dtype(np.uint8)


def as_grey(image: Any) -> np.ndarray:
    """Contiguous (H, W) uint8 pixels of a grey, BGR or BGRA array of any type, or of a PIL image."""
    if type(image) is np.ndarray and image.ndim == 2 and image.dtype is _UINT8 and image.flags.c_contiguous:
        return image
    pixels = _as_bytes(image)
    if pixels.ndim == 2 or not pixels.size:
        return pixels.reshape(pixels.shape[:2])
    import cv2

    return cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY if pixels.shape[2] == 3 else cv2.COLOR_BGRA2GRAY)


def as_colour(image: Any) -> np.ndarray:
    """Contiguous (H, W, 3) uint8 BGR pixels of anything that `as_grey` takes."""
    pixels = _as_bytes(image)
    return np.dstack([pixels] * 3) if pixels.ndim == 2 else np.ascontiguousarray(pixels[..., :3])


def _as_bytes(image: Any) -> np.ndarray:
    if image is None:
        raise HaarkitError("the image is None, which is what cv2.imread returns when it fails: check the file's path")
    if isinstance(image, str | os.PathLike):
        raise HaarkitError(f"{image}: pixels are needed here, not a file name: read the file first, as with cv2.imread")
    if hasattr(image, "getbands"):
        is_grey = len(image.getbands()) == 1 and image.mode != "P"
        image = np.asarray(image) if is_grey else np.asarray(image.convert("RGBA"))[..., 2::-1]
    elif type(image).__name__ == "UMat":
        image = image.get()
    try:
        pixels = np.asarray(image)
    except ValueError:
        raise HaarkitError("the image is not a rectangular array of numbers") from None
    if pixels.dtype.kind not in "buif":
        raise HaarkitError(f"the image is a {type(image).__name__} of {pixels.dtype}, not an array of numbers")
    if pixels.ndim == 3 and pixels.shape[2] in (1, 2):  # the second of two channels is alpha
        pixels = pixels[..., 0]
    if not (pixels.ndim == 2 or (pixels.ndim == 3 and pixels.shape[2] in (3, 4))):
        raise HaarkitError(f"the image has shape {pixels.shape}; it must be (H, W), (H, W, 3) or (H, W, 4)")
    return np.ascontiguousarray(pixels if pixels.dtype == _UINT8 or not pixels.size else _levels(pixels), np.uint8)


def _levels(pixels: np.ndarray) -> np.ndarray:
    """Scale to 0..255. The values tell the range, as neither float32 nor int64 says whether white is 1 or 255."""
    low, high = float(pixels.min()), float(pixels.max())
    if pixels.dtype.kind in "iu":
        if low >= 0 and high <= 65535:
            return pixels if high <= 255 else pixels >> 8  # the high byte, as cv2.imread takes it
    else:
        for white in (1, 255):
            if low >= -white / 2 and high <= 1.5 * white:  # filters overshoot
                levels = np.multiply(pixels, 255 / white, dtype=np.float32)
                return np.rint(levels, out=levels).clip(0, 255, out=levels)
    raise HaarkitError(
        f"the image's values run from {low:g} to {high:g}; scale them to 0..1 or 0..255, or 0..65535 as integers"
    )


def read_image(path: PathLike, colour: bool = False) -> np.ndarray:
    """uint8 pixels, (H, W) grey or (H, W, 3) BGR, turned as the file's EXIF tag says."""
    import cv2

    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123  a Path costs a tenth of a small file's time
            content = file.read()
        mode = cv2.IMREAD_COLOR if colour else cv2.IMREAD_GRAYSCALE
        pixels = cv2.imdecode(np.frombuffer(content, np.uint8), mode) if _suits_opencv(content) else None
        return _decode_with_pillow(content, colour) if pixels is None else pixels
    except cv2.error as error:
        raise HaarkitError(f"{path}: OpenCV cannot decode the image: {error.err}") from None
    except (HaarkitError, OSError):
        with blaming(path):
            raise


def _plain_size(content: bytes) -> tuple[int, int] | None:
    """The stored width and height of a JPEG, PNG or binary PGM. Pillow takes longer for this than a crop's decoding."""
    if content.startswith(_JPEG):
        at = 2
        while at + 9 <= len(content) and content[at] == 0xFF:
            if content[at + 1] in _JPEG_FRAMES:
                return struct.unpack_from(">HH", content, at + 5)[::-1]
            at += 2 + (content[at + 2] << 8 | content[at + 3])
    elif content.startswith(_PNG) and len(content) >= 24:
        return struct.unpack_from(">II", content, 16)
    elif (match := _PGM.match(content)) and match.end() + int(match[1]) * int(match[2]) <= len(content):
        return int(match[1]), int(match[2])
    return None


def _suits_opencv(content: bytes) -> bool:
    """Refuse what would fill the memory or make a decoder print its own complaints. False leaves it to Pillow."""
    if not content:
        raise HaarkitError("the file is empty")
    if content.startswith(_PNG) and b"IEND" not in content[-8:-4] and b"IEND\xaeB`\x82" not in content:
        raise HaarkitError("the image is truncated: copy or download it again")
    if size := _plain_size(content):
        _check_size(*size)
        return True
    with _opened(io.BytesIO(content)) as image:
        if image.format in ("PPM", "BMP"):
            return image.width * image.height * len(image.getbands()) < len(content)
        return image.format not in ("GIF", "AVIF")  # OpenCV lacks GIF before 4.11, and does not turn AVIF


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise HaarkitError(f"the image is {width}x{height}, over the limit of {MAX_PIXELS:,} pixels: shrink it")


@contextmanager
def _opened(source: PathLike | io.BytesIO) -> Iterator[Any]:
    from PIL import Image, UnidentifiedImageError

    try:
        with Image.open(source) as image:
            _check_size(*image.size)
            yield image
    except UnidentifiedImageError:
        raise HaarkitError("not an image that can be read: it is damaged, or needs saving as JPEG or PNG") from None
    except Image.DecompressionBombError as error:
        raise HaarkitError(f"the image is too large: shrink it ({error})") from None
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        if getattr(error, "errno", None):
            raise
        raise HaarkitError(f"the image is truncated or damaged: copy or download it again ({error})") from None


def _decode_with_pillow(content: bytes, colour: bool) -> np.ndarray:
    """For formats that OpenCV lacks, and to learn why it failed."""
    from PIL import ImageOps

    with _opened(io.BytesIO(content)) as image:
        upright = ImageOps.exif_transpose(image)
        return as_colour(upright) if colour else as_grey(upright)


def read_opacity(path: PathLike) -> np.ndarray | None:
    """The alpha channel that `read_image` leaves out, from 0 to 1; or None if the image is opaque."""
    from PIL import ImageOps

    with blaming(path), _opened(path) as image:
        if not image.has_transparency_data:
            return None
        alpha = np.asarray(ImageOps.exif_transpose(image).convert("RGBA").getchannel("A"))
    return None if alpha.min() == 255 else alpha / np.float32(255)


def image_header(path: PathLike) -> tuple[int, int, int]:
    """Width and height of what `read_image` would give, and the EXIF orientation (1 to 8) that it applies."""
    with blaming(path):
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            head = file.read(4096)
        is_upright = b"IDAT" in head and b"eXIf" not in head if head.startswith(_PNG) else b"Exif" not in head
        if is_upright and (size := _plain_size(head)):
            _check_size(*size)
            return *size, 1
        from PIL import Image

        with _opened(path) as image:
            # The base class's method, because PNG's own decodes the pixels. TIFF's size is already turned.
            turn = Image.Image.getexif(image).get(_EXIF_ORIENTATION) if "exif" in image.info else 1
            width, height = image.size[::-1] if turn in (5, 6, 7, 8) else image.size
            return width, height, turn if isinstance(turn, int) and 1 <= turn <= 8 else 1


def image_size(path: PathLike) -> tuple[int, int]:
    """Width and height of what `read_image` would give, from the file's header alone."""
    return image_header(path)[:2]


def write_image(path: PathLike, image: np.ndarray) -> None:
    """Write grey, BGR or BGRA pixels atomically, in the format that the extension names."""
    import cv2

    suffix = Path(path).suffix.lower()
    suffix = ".jpg" if suffix == ".jfif" else suffix
    if not (suffix and cv2.haveImageWriter(suffix)):
        raise HaarkitError(f"{path}: images cannot be written in that format: name a .png or .jpg file")
    try:
        encoded, content = cv2.imencode(suffix, image)
    except cv2.error:
        encoded = False
    if not encoded:
        raise HaarkitError(f"{path}: an image of shape {image.shape} cannot be written as {suffix}: name a .png file")
    write_atomically(path, content.tobytes())


def is_image(path: PathLike) -> bool:
    """Whether the name is an image's. Hidden files are not: macOS leaves a `._photo.jpg` beside each photo."""
    name = os.fspath(path).rpartition(os.sep)[2]
    return name.lower().endswith(IMAGE_SUFFIXES) and not name.startswith(".")


def list_files(folder: PathLike) -> list[str]:
    """Sorted names, relative and with forward slashes, of all but the hidden files in a folder and below it."""
    names: list[str] = []

    def visit(place: str, prefix: str, above: frozenset[str]) -> None:
        if (real := os.path.realpath(place)) in above:  # a link back to an enclosing folder
            return
        with blaming(place), os.scandir(place) as listing:
            entries = [entry for entry in listing if entry.name[0] != "."]
        for entry in entries:
            if not entry.is_dir():
                names.append(prefix + entry.name)
            elif entry.name not in ("__MACOSX", "@eaDir"):  # thumbnails and metadata, named like the images
                visit(entry.path, f"{prefix}{entry.name}/", above | {real})

    visit(os.fspath(folder), "", frozenset())
    return sorted(names)


def list_images(folder: PathLike) -> list[Path]:
    """The images in a folder and below it, sorted by name."""
    root = Path(folder)
    return [root / name for name in list_files(root) if is_image(name)]
