// What each uniform gets. This follows render/fed_values.cpp and project/camera.cpp.
const shader = JSON.parse(document.getElementById('shader').textContent);
const camera = shader.controls.find(control => control.kind === 'camera');
const fract = x => x - Math.floor(x);
const clamp = (x, low, high) => Math.min(Math.max(x, low), high);
const scaled = (vector, factor) => vector.map(x => x * factor);
const sum = (...vectors) => vectors[0].map((_, i) => vectors.reduce((total, vector) => total + vector[i], 0));
const numbers = matrix => [...matrix.toFloat64Array()];
const random = (seed, i) => fract(Math.sin(seed * 12.9898 + i * 78.233 + 1) * 43758.5453);

function keyedValue(control, time) {
  const piece = control.pieces?.find(([, end]) => time < end);
  if (!piece) return control.value;
  const [begin, end, terms] = piece;
  return sum(...terms.map((term, power) => scaled(term, Math.max((time - begin) / (end - begin), 0) ** power)));
}

// A hand moves all of a control's keyframes alike, so its change is kept as an offset.
function valueOf(control, time) {
  const value = keyedValue(control, time).map((x, i) => x + (control.offset?.[i] ?? 0));
  return control.whole ? value.map(x => Math.sign(x) * Math.round(Math.abs(x))) : value;
}

function cameraMatrix([yaw, pitch, x, y, zoom], { flat, target, right, up, forward, distance }) {
  const scale = 2 ** -zoom;
  if (flat) return new DOMMatrix().translate(x, y).scale(scale, scale);
  const slide = sum(scaled(right, x / 2), scaled(up, y / 2), scaled(forward, 1 - scale));
  return new DOMMatrix().translate(...target).rotateAxisAngle(0, 1, 0, yaw).rotateAxisAngle(...right, -pitch)
    .translate(...sum(scaled(slide, distance), scaled(target, -1)));
}

function cameraFeeds(value, aspect) {
  const axes = shader.hostCamera;
  const side = axes.leftHanded ? -1 : 1;
  const mirror = new DOMMatrix().scale(1, 1, side);
  const eye = sum(axes.target, scaled(axes.forward, -axes.distance));
  const resting = new DOMMatrix([...axes.right, 0, ...axes.up, 0, ...scaled(axes.forward, -1), 0, ...eye, 1]);
  const toWorld = mirror.multiply(cameraMatrix(value, axes)).multiply(resting).multiply(mirror);
  const [right, up, back, position] = [0, 4, 8, 12].map(i => numbers(toWorld).slice(i, i + 4));
  const radians = Math.PI / 180;
  const half = Math.tan(26.5 * radians);
  const lens = new DOMMatrix([1 / half / aspect, 0, 0, 0, 0, 1 / half, 0, 0, 0, 0, -100.1 / 99.9, -1, 0, 0, -20 / 99.9, 0])
    .multiply(mirror);
  const forward = scaled(back, -side);
  const rotation = new DOMMatrix([...right, ...up, ...back, 0, 0, 0, 1]);
  const angles = [value[0] * radians, -value[1] * radians];
  return {
    'camera-position': position,
    'camera-target': sum(position, scaled(forward, axes.distance * 2 ** -value[4])),
    'camera-forward': forward, 'camera-backward': scaled(forward, -1), 'camera-right': right, 'camera-up': up,
    'camera-yaw': angles, 'camera-pitch': [angles[1], angles[0]],
    'screen-horizontal': scaled(right, 2 * half * aspect), 'screen-vertical': scaled(up, 2 * half),
    'screen-corner': sum(scaled(position, axes.cornerIsDirection ? 0 : 1), forward, scaled(right, -half * aspect), scaled(up, -half)),
    'fov-degrees': [53], 'fov-radians': [53 * radians], identity: new DOMMatrix(),
    rotation, 'inverse-rotation': rotation.inverse(), view: toWorld.inverse(), 'inverse-view': toWorld,
    projection: lens, 'inverse-projection': lens.inverse(),
    'view-projection': lens.multiply(toWorld.inverse()), 'inverse-view-projection': toWorld.multiply(lens.inverse()),
  };
}

function cursorAfter(jumps, width, height) {
  const [across, down] = [width / 72, height / 18];
  return [across * Math.floor(4 + 60 * random(jumps, 0)), down * Math.floor(3 + 14 * random(jumps, 1)),
    jumps % 2 ? across : across / 6, down];
}

// Returns a list of numbers, or a matrix.
function fedValue([feed, , constant], rows, { time, delta, frame, date, mouse, size }, [width, height], inputSize) {
  const pointer = mouse.pointer ?? [0, 0];
  const unit = mouse.pointer ? [pointer[0] / size[0], pointer[1] / size[1]] : [0.5, 0.5];
  const jumps = Math.floor(time / 0.65);
  const plain = {
    resolution: rows === 4 ? [width, height, 1 / width, 1 / height] : [width, height, 1],
    width: [width], height: [height], viewport: [0, 0, width, height], aspect: [width / height, 1],
    surface: [width / height, 1], texel: [1 / width, 1 / height], 'texel-y': [1 / height],
    time: [time], milliseconds: [time * 1000], samples: [time * 44100], subsecond: [fract(time)],
    sawtooth: [2 * fract(time / constant) - 1], progress: [Math.abs(4 * fract(time / 4 + 0.5) - 2) / 2],
    delta: [delta], 'delta-from-0': [frame ? delta : 0], rate: [1 / delta], frame: [frame], 'frame-from-1': [frame + 1],
    random: [0, 1, 2, 3].map(i => random(frame, i)), date, 'date-from-1': sum(date, [0, 1, 0, 0]),
    mouse: pointer, 'mouse-y': [pointer[1]], mouse01: unit, 'mouse01-y': [unit[1]], button: [+mouse.down],
    drag: [...mouse.dragged, mouse.pressed[0] * (mouse.down ? 1 : -1), mouse.pressed[1] * (mouse.clicked ? 1 : -1)],
    drag01: [mouse.dragged[0] / size[0], mouse.dragged[1] / size[1]],
    cursor: cursorAfter(jumps, width, height), 'previous-cursor': cursorAfter(jumps - 1, width, height),
    'cursor-time': [jumps * 0.65], 'texture-size': inputSize, 'texture-texel': inputSize.map(x => 1 / x),
    'texture-time': [], loudness: [], volume: [], bands: [], 'sample-rate': [44100], constant: [constant],
  }[feed];
  if (plain) return plain;
  const value = cameraFeeds(camera ? valueOf(camera, time) : [0, 0, 0, 0, 0], width / height)[feed];
  return rows === 1 && feed.startsWith('screen') ? [Math.hypot(...value) / 2] : value;
}

function sideOf(steps, size, time) {
  const stack = [];
  const operators = { '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b, '/': (a, b) => a / b };
  for (const [operation, name, number] of steps) {
    const control = shader.controls.find(each => each.name === name);
    stack.push(operation ? (operators[operation] ?? Math[operation])(...stack.splice(-2))
      : name === 'WIDTH' ? size[0] : name === 'HEIGHT' ? size[1] : control ? valueOf(control, time)[0] : number);
  }
  return stack[0] >= 1 ? Math.floor(stack[0]) : 1;
}
