// node run_export.js RUNTIME MODEL GREY_PIXELS WIDTH HEIGHT
// Prints {grouped, raw, all}: the runtime's own boxes, its raw windows at scale 1, and those at all scales.
const fs = require("fs");
const vm = require("vm");
const [runtime, model, pixels] = process.argv.slice(2);
const [width, height] = process.argv.slice(5).map(Number);
const grey = new Uint8Array(fs.readFileSync(pixels));
const asScript = (file) => vm.runInThisContext(fs.readFileSync(file, "utf8"));
const rows = (boxes) => boxes.map((box) => [box.x, box.y, box.width, box.height]);
const report = (grouped, raw, all) => console.log(JSON.stringify({ grouped, raw, all }));

const runtimes = {
  jsfeat() {
    const jsfeat = (globalThis.jsfeat = require("jsfeat"));
    asScript(model);
    const image = new jsfeat.matrix_t(width, height, jsfeat.U8C1_t);
    image.data.set(grey);
    const sums = [0, 1, 2].map(() => new Float64Array((width + 1) * (height + 1)));
    jsfeat.imgproc.compute_integral_image(image, ...sums);
    const all = jsfeat.haar.detect_multi_scale(...sums, null, width, height, jsfeat.haar.model, 1.1, 2);
    const raw = jsfeat.haar.detect_single_scale(...sums, null, width, height, 1, jsfeat.haar.model);
    report(all.length < 5000 ? rows(jsfeat.haar.group_rectangles(all, 2)) : [], rows(raw), rows(all));
  },

  "tracking.js"() {
    globalThis.window = globalThis;
    globalThis.navigator ??= {};
    asScript(require.resolve("tracking/build/tracking.js"));
    asScript(model);
    const rgba = Array.from({ length: 4 * grey.length }, (_, at) => grey[at >> 2] + 0.5); // it rounds down
    const detector = tracking.ViolaJones;
    const merge = detector.mergeRectangles_.bind(detector);
    detector.mergeRectangles_ = (boxes) => boxes;
    const detect = (first, factor) => detector.detect(rgba, width, height, first, factor, 1, 0, detector.classifiers.model);
    const all = detect(2, 1.1);
    const raw = rows(detect(1 / 64, 64)).map(([x, y, w, h]) => [x + 1, y + 1, w, h]); // it reads a pixel right and down
    report(all.length < 1000 ? rows(merge(all).filter((box) => box.total > 1)) : [], raw, rows(all));
  },

  "js-objectdetect"() {
    asScript(require.resolve("js-objectdetect"));
    asScript(model);
    const rgba = Uint8Array.from({ length: 4 * grey.length }, (_, at) => grey[at >> 2]);
    const context = { drawImage() {}, getImageData: () => ({ data: rgba }) };
    globalThis.document = { createElement: () => ({ getContext: () => context }) };
    const all = new objectdetect.detector(width, height, 1.1, objectdetect.model).detect(null, 0);
    const raw = all.filter((box) => box[2] === objectdetect.model[0]);
    report(all.length < 5000 ? objectdetect.groupRectangles(all, 1) : [], raw, all);
  },

  "opencv.js"() {
    const cv = require("@techstark/opencv-js");
    cv.onRuntimeInitialized = () => {
      cv.FS_createDataFile("/", "model.xml", fs.readFileSync(model), true, false, false);
      const classifier = new cv.CascadeClassifier();
      classifier.load("model.xml");
      const image = cv.matFromArray(height, width, cv.CV_8UC1, grey);
      const detect = (neighbors) => {
        const found = new cv.RectVector();
        classifier.detectMultiScale(image, found, 1.1, neighbors);
        return rows(Array.from({ length: found.size() }, (_, at) => found.get(at)));
      };
      report(detect(3), detect(0));
    };
  },
};
runtimes[runtime]();
