// run_old_detector MODEL WIDTH HEIGHT < GREY_PIXELS
// Prints x and y of every window that the C API of OpenCV 3 accepts at scale 1.
#include <cstdio>
#include <cstdlib>

#include <opencv2/imgproc/imgproc_c.h>
#include <opencv2/objdetect/objdetect_c.h>

int main(int, char **words)
{
    const int width = atoi(words[2]), height = atoi(words[3]);
    auto *cascade = static_cast<CvHaarClassifierCascade *>(cvLoad(words[1]));
    CvMat *image = cvCreateMat(height, width, CV_8UC1), *squares = cvCreateMat(height + 1, width + 1, CV_64FC1);
    CvMat *sums = cvCreateMat(height + 1, width + 1, CV_32SC1), *tilted = cvCloneMat(sums);
    if (!cascade || !fread(image->data.ptr, width * height, 1, stdin)) return 1;
    cvIntegral(image, sums, squares, tilted);
    cvSetImagesForHaarClassifierCascade(cascade, sums, squares, tilted, 1);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (cvRunHaarClassifierCascade(cascade, cvPoint(x, y)) > 0) printf("%d %d\n", x, y);
}
