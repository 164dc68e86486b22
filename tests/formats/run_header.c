/* run_header WIDTH HEIGHT SCALE_PERCENT MIN_SIZE MAX_SIZE MIN_NEIGHBORS < GREY_PIXELS
 * Prints the flash size, then a box a line. Buffers have their exact size, so that the sanitizer sees any overrun. */
#include <stdio.h>
#include <stdlib.h>

#include "face.h"

int main(int count, char **words)
{
    enum { CAPACITY = 100000 };
    static face_box boxes[CAPACITY];
    if (count != 7) return 2;
    const int width = atoi(words[1]), height = atoi(words[2]), stride = width + 3;
    uint8_t *image = malloc((size_t)(stride * height - 3));
    uint32_t *workspace = malloc(FACE_WORKSPACE_WORDS(width) * sizeof *workspace);
    for (int y = 0; y < height; y++)
        if (!fread(image + y * stride, (size_t)width, 1, stdin)) return 2;
    int32_t found = face_scan(image, width, height, stride, atoi(words[3]), atoi(words[4]), atoi(words[5]), workspace,
                              boxes, CAPACITY);
    if (found > 1 && face_scan(image, width, height, stride, 1000, 0, 0, workspace, NULL, 0) < 0) return 3;
    if (found < 0 || found > CAPACITY) return 4;
    found = face_group(boxes, found, atoi(words[6]));
    printf("%d\n", FACE_FLASH_BYTES);
    for (const face_box *box = boxes; box < boxes + found; box++)
        printf("%d %d %d %d %d %d\n", box->x, box->y, box->width, box->height, box->score, box->neighbors);
    free(image);
    free(workspace);
    return 0;
}
