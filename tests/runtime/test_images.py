import struct

import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps

from haarkit import HaarkitError
from haarkit.runtime.contact_sheet import contact_sheet
from haarkit.runtime.images import as_colour, as_grey, image_size, list_images, read_image, write_image

BGR = np.random.default_rng(0).integers(0, 256, (40, 56, 3), np.uint8)
GREY = cv2.cvtColor(BGR, cv2.COLOR_BGR2GRAY)
PHOTO = Image.fromarray(BGR[..., ::-1])


def test_contiguous_grey_is_not_copied():
    assert as_grey(GREY) is GREY


@pytest.mark.parametrize(
    "image",
    [
        BGR,
        np.dstack([BGR, GREY]),
        GREY[..., None],
        GREY.astype(np.uint16) * 257,
        BGR.astype(">u2") * 257,
        GREY.astype(np.int64),
        GREY / 255,
        (BGR / 255).astype(np.float32),
        GREY.astype(np.float32),
        np.asfortranarray(GREY),
        BGR.repeat(2, 1)[:, ::2],
        GREY.tolist(),
        PHOTO,
        PHOTO.convert("RGBA"),
        Image.fromarray(GREY),
        Image.fromarray(GREY).convert("LA"),
        Image.fromarray(GREY).convert("P"),
        Image.fromarray(GREY.astype(np.uint16) * 257),
    ],
)
def test_whatever_users_hold_gives_the_same_grey(image):
    grey = as_grey(image)
    assert grey.dtype == np.uint8 and grey.flags.c_contiguous and np.array_equal(grey, GREY)


def test_masks_and_colour():
    assert np.array_equal(as_grey(GREY > 99), 255 * (GREY > 99))
    assert np.array_equal(as_colour(PHOTO), BGR)
    assert np.array_equal(as_colour(GREY), cv2.cvtColor(GREY, cv2.COLOR_GRAY2BGR))


@pytest.mark.parametrize(
    ("image", "message"),
    [
        (None, "imread"),
        ("photo.jpg", "not a file name"),
        (np.zeros((3, 9, 9)), "shape"),
        (np.zeros(9), "shape"),
        ({}, "not an array of numbers"),
        (np.full((9, 9), np.nan), "nan"),
        (GREY - 1000.0, "scale them"),
    ],
)
def test_what_is_no_image(image, message):
    with pytest.raises(HaarkitError, match=message):
        as_grey(image)


@pytest.mark.parametrize("suffix", ["jpg", "png", "bmp", "tif", "webp", "ppm", "pgm"])
def test_files_give_the_pixels_of_imread(tmp_path, suffix):
    path = tmp_path / f"plain.{suffix}"
    write_image(path, GREY if suffix == "pgm" else BGR)
    grey, colour = cv2.imread(str(path), cv2.IMREAD_GRAYSCALE), cv2.imread(str(path))
    path = path.rename(tmp_path / f"写真 é.{suffix}")
    assert np.array_equal(read_image(path), grey) and np.array_equal(read_image(path, colour=True), colour)
    assert image_size(path) == (56, 40)


def test_deep_and_palette_files(tmp_path):
    Image.fromarray(GREY.astype(np.uint16) * 257).save(tmp_path / "deep.png")
    Image.fromarray(GREY).convert("P").save(tmp_path / "palette.png")
    Image.fromarray(GREY).save(tmp_path / "first.gif", save_all=True, append_images=[Image.fromarray(~GREY)])
    assert [np.array_equal(read_image(path), GREY) for path in list_images(tmp_path)] == [True] * 3


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif"])
@pytest.mark.parametrize("orientation", [1, 3, 6, 8])
def test_exif_rotation(tmp_path, suffix, orientation):
    exif, path = Image.Exif(), tmp_path / f"a.{suffix}"
    exif[0x0112], photo = orientation, Image.fromarray(GREY)
    photo.save(path, exif=exif, quality=100, lossless=True) if suffix != "tif" else photo.save(path, exif=exif)
    photo.getexif()[0x0112] = orientation
    shown = ImageOps.exif_transpose(photo)
    assert image_size(path) == shown.size
    assert np.abs(read_image(path) - np.asarray(shown, int)).max() <= 2


@pytest.mark.parametrize("suffix", ["jpg", "png", "bmp", "gif", "ppm", "webp"])
def test_a_truncated_file_gets_one_message(tmp_path, capfd, suffix):
    PHOTO.save(path := tmp_path / f"cut.{suffix}")
    path.write_bytes(path.read_bytes()[:-200])
    with pytest.raises(HaarkitError, match=f"cut.{suffix}: the image is truncated"):
        read_image(path)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("read", [read_image, image_size])
def test_missing_wrong_and_oversized_files(tmp_path, read):
    jpeg, png = (cv2.imencode(suffix, GREY)[1].tobytes() for suffix in (".jpg", ".png"))
    (tmp_path / "page.jpg").write_text("<!DOCTYPE html>")
    (tmp_path / "huge.jpg").write_bytes(jpeg.replace(struct.pack(">HH", 40, 56), struct.pack(">HH", 30000, 30000), 1))
    (tmp_path / "huge.png").write_bytes(png[:16] + struct.pack(">II", 30000, 30000) + png[24:])
    causes = {"gone.png": "no such file", "page.jpg": "not an image", "huge.jpg": "limit", "huge.png": "limit"}
    for name, cause in causes.items():
        with pytest.raises(HaarkitError, match=f"{name}: .*{cause}"):
            read(tmp_path / name)


def test_a_failed_write_keeps_the_old_file(tmp_path):
    for name in "a.xyz", "a.pgm":
        (tmp_path / name).write_text("old")
        with pytest.raises(HaarkitError, match="cannot be written"):
            write_image(tmp_path / name, BGR)
        assert (tmp_path / name).read_text() == "old"


def test_listing_follows_links_but_not_in_circles(tmp_path):
    write_image(tmp_path / "elsewhere/a.png", GREY)
    (tmp_path / "set").mkdir()
    (tmp_path / "set/linked").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "set/again").symlink_to(tmp_path / "set")
    assert list_images(tmp_path / "set") == [tmp_path / "set/linked/a.png"]


def test_a_contact_sheet_holds_each_tile_and_its_caption():
    tiles = [np.full((8, 16, 3), (level, 0, 9), np.uint8) for level in (10, 20, 30)]
    plain, captioned = contact_sheet(tiles, cell=64), contact_sheet(tiles, ["a", "é" * 200, "b\nc"], cell=64)
    for sheet in plain, captioned:
        assert [(sheet == tile[0, 0]).all(2).sum() for tile in tiles] == [64 * 32] * 3
    assert len(np.unique(plain[..., 1])) == 2 < len(np.unique(captioned[..., 1]))
