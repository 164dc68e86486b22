"""The rows of benchmark.py. Each group takes the data folder, a scratch folder and OpenCV 3's, and yields cases."""
