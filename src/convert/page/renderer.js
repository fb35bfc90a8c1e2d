// Draws the passes with WebGL 2, as render/renderer.cpp does with OpenGL.
const canvas = document.querySelector('canvas');
const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true });
const header = '#version 300 es\n' + ['float', 'int', 'sampler2D', 'sampler3D', 'samplerCube']
  .map(type => `precision highp ${type};`).join('') + '\n';
const cubeFaces = [[0, 0, -1, 0, -1, 0, 1, 0, 0], [0, 0, 1, 0, -1, 0, -1, 0, 0], [1, 0, 0, 0, 0, 1, 0, 1, 0],
  [1, 0, 0, 0, 0, -1, 0, -1, 0], [1, 0, 0, 0, -1, 0, 0, 0, 1], [-1, 0, 0, 0, -1, 0, 0, 0, -1]];
const picturePasses = shader.passes.filter(pass => pass.kind !== 'sound');
const keys = new Uint8Array(256 * 3 * 2);
let floatFormat, keyboard, textures, screenPass;

function uniformTypes() {
  const types = {};
  for (const [name, suffix] of [['FLOAT', 'fv'], ['INT', 'iv'], ['BOOL', 'iv'], ['UNSIGNED_INT', 'uiv']]) {
    for (const rows of [1, 2, 3, 4]) types[gl[rows > 1 ? `${name}_VEC${rows}` : name]] = { rows, columns: 1, setter: `uniform${rows}${suffix}` };
  }
  for (const columns of [2, 3, 4]) {
    for (const rows of [2, 3, 4]) {
      const shape = rows === columns ? rows : `${columns}x${rows}`;
      types[gl[`FLOAT_MAT${shape}`]] = { rows, columns, setter: `uniformMatrix${shape}fv` };
    }
  }
  for (const kind of ['2D', '3D']) types[gl[`SAMPLER_${kind}`]] = { target: gl[`TEXTURE_${kind}`] };
  types[gl.SAMPLER_CUBE] = { target: gl.TEXTURE_CUBE_MAP };
  return types;
}

function compile(pass) {
  const program = pass.program = gl.createProgram();
  for (const [type, text] of [[gl.VERTEX_SHADER, pass.vertex], [gl.FRAGMENT_SHADER, pass.fragment]]) {
    const stage = gl.createShader(type);
    gl.shaderSource(stage, header + text);
    gl.compileShader(stage);
    if (!gl.getShaderParameter(stage, gl.COMPILE_STATUS)) throw Error(`${pass.name}: ${gl.getShaderInfoLog(stage)}`);
    gl.attachShader(program, stage);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw Error(`${pass.name}: ${gl.getProgramInfoLog(program)}`);
  const types = uniformTypes();
  pass.uniforms = [];
  for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
    const { name, size, type } = gl.getActiveUniform(program, index);
    for (let element = 0; element < size; element++) {
      const full = name.replace(/\[0]$/, `[${element}]`);
      const written = full.replace(/raytoy_(u|module\d+)_/g, '').replaceAll('_raytoy_', '__');
      const control = shader.controls.find(each => each.name === written);
      pass.uniforms.push({ name: written, location: gl.getUniformLocation(program, full), control, ...types[type] });
    }
  }
  for (const input of Object.values(pass.inputs)) {
    const sampler = input.sampler = gl.createSampler();
    const filters = [gl.NEAREST, gl.LINEAR, input.keyboard ? gl.LINEAR : gl.LINEAR_MIPMAP_LINEAR];
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, filters[input.minify]);
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filters[Math.min(input.magnify, 1)]);
    for (const axis of 'STR') gl.samplerParameteri(sampler, gl[`TEXTURE_WRAP_${axis}`], [gl.CLAMP_TO_EDGE, gl.REPEAT, gl.MIRRORED_REPEAT][input.wrap]);
  }
}

function makeTexture(target, format, [width, height, depth = 1]) {
  const texture = { id: gl.createTexture(), target, size: [width, height, target === gl.TEXTURE_3D ? depth : 1] };
  const levels = Math.floor(Math.log2(Math.max(...texture.size))) + 1;
  gl.bindTexture(target, texture.id);
  if (target === gl.TEXTURE_3D) gl.texStorage3D(target, levels, format, width, height, depth);
  else gl.texStorage2D(target, levels, format, width, height);
  return texture;
}

async function loadMedia({ kind, size, srgb, file, flip, texels, isFloat }) {
  const blob = new Blob([Uint8Array.from(atob(file ?? texels), letter => letter.charCodeAt(0))]);
  const options = { premultiplyAlpha: 'none', colorSpaceConversion: 'none', ...flip && { imageOrientation: 'flipY' } };
  const source = await (file ? createImageBitmap(blob, options)
    : new Response(blob.stream().pipeThrough(new DecompressionStream('deflate'))).arrayBuffer());
  const target = [gl.TEXTURE_2D, gl.TEXTURE_2D, gl.TEXTURE_CUBE_MAP, gl.TEXTURE_3D][kind];
  const texture = makeTexture(target, isFloat ? floatFormat : srgb ? gl.SRGB8_ALPHA8 : gl.RGBA8, size);
  const [width, height, layers] = size;
  const type = isFloat ? gl.FLOAT : gl.UNSIGNED_BYTE;
  const data = file ? null : new (isFloat ? Float32Array : Uint8Array)(source);
  if (file) gl.texSubImage2D(target, 0, 0, 0, gl.RGBA, type, source);
  else if (target === gl.TEXTURE_3D) gl.texSubImage3D(target, 0, 0, 0, 0, width, height, layers, gl.RGBA, type, data);
  else {
    for (let face = 0; face < layers; face++) {
      gl.texSubImage2D(layers > 1 ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : target, 0, 0, 0, width, height, gl.RGBA, type, data, 4 * width * height * face);
    }
  }
  return texture;
}

async function setUpRenderer() {
  if (!gl) throw Error('This browser has no WebGL 2.');
  const drawsFloats = gl.getExtension('EXT_color_buffer_float');
  // Phones cannot filter full floats, and get halves.
  floatFormat = gl.getExtension('OES_texture_float_linear') ? gl.RGBA32F : gl.RGBA16F;
  if (!drawsFloats && shader.passes.some(pass => pass.format === 'float' || pass.format === 'half')) {
    throw Error('This browser cannot draw into buffers of floats.');
  }
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 0, 0, 1, -1, 1, 0, -1, 1, 0, 1, 1, 1, 1, 1, ...Array(8).fill(0)]), gl.STATIC_DRAW);
  for (const location of [0, 1]) {
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, 2, gl.FLOAT, false, 16, 8 * location);
  }
  gl.disable(gl.DITHER);
  screenPass = {
    vertex: 'layout(location = 0) in vec4 p; void main() { gl_Position = p; }',
    fragment: 'uniform sampler2D s; out vec4 c; void main() { c = texelFetch(s, ivec2(gl_FragCoord), 0); }',
    inputs: {}, framebuffer: gl.createFramebuffer(),
  };
  for (const pass of [...shader.passes, screenPass]) {
    pass.targets = [];
    compile(pass);
  }
  keyboard = makeTexture(gl.TEXTURE_2D, gl.RG8, [256, 3]);
  textures = await Promise.all(shader.media.map(loadMedia));
}

// A pass reads this frame of those before it, and the last frame of the others.
function textureOf(input, reader) {
  const pass = shader.passes[input?.pass];
  if (!pass) return input?.keyboard ? keyboard : textures[input?.media];
  return pass.targets[input.pass >= shader.passes.indexOf(reader) && pass.history ? 1 : 0];
}

function setUniforms(pass, inputs, size, own) {
  let unit = 0;
  for (const { name, location, control, target, rows, columns, setter } of pass.uniforms) {
    if (target) {
      const input = pass.inputs[name];
      const texture = textureOf(input, pass);
      const fits = texture?.target === target;
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(target, fits ? texture.id : null);
      gl.bindSampler(unit, input?.sampler ?? null);
      if (fits && input.minify === 2 && !input.keyboard && !texture.hasMipmaps) {
        gl.generateMipmap(target);
        texture.hasMipmaps = true;
      }
      gl.uniform1i(location, unit++);
      continue;
    }
    const feed = Object.hasOwn(pass.feeds, name) && pass.feeds[name];
    let value = own.get(name);
    if (!value && feed) value = fedValue(feed, rows, inputs, size, textureOf(pass.inputs[feed[1]], pass)?.size ?? []);
    if (!value && control) value = valueOf(control, inputs.time);
    if (!feed && control && control === camera) value = cameraMatrix(value, control.axes);
    if (value instanceof DOMMatrix) value = numbers(value).filter((_, i) => i % 4 < rows && i < 4 * columns);
    value = Array.from({ length: rows * columns }, (_, i) => (value ?? pass.values[name])?.[i] ?? 0);
    if (columns > 1) gl[setter](location, false, value);
    else gl[setter](location, value);
  }
}

function drawPass(pass, inputs, own = new Map()) {
  const target = pass.targets[0];
  const [width, height] = target.size;
  const [range, mode, count] = pass.quad;
  own.set('raytoy_quad', range === 'pixels' ? scaled([width, height, width, height], 0.5) : range === '0..1' ? [0.5, 0.5, 0.5, 0.5] : [1, 1, 0, 0]);
  gl.useProgram(pass.program);
  gl.bindFramebuffer(gl.FRAMEBUFFER, screenPass.framebuffer);
  gl.viewport(0, 0, width, height);
  for (let face = 0; face < (pass.kind === 'cube' ? 6 : 1); face++) {
    setUniforms(pass, inputs, target.size, own.set('raytoy_cubeFace', cubeFaces[face]));
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, pass.kind === 'cube' ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : target.target, target.id, 0);
    if (!pass.history) gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArrays(mode, 0, count);
  }
  target.hasMipmaps = false;
}

function dropTargets(pass) {
  for (const target of pass.targets.splice(0)) gl.deleteTexture(target.id);
}

function drawFrame(inputs) {
  gl.bindTexture(gl.TEXTURE_2D, keyboard.id);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 256, 3, gl.RG, gl.UNSIGNED_BYTE, keys);
  for (const pass of picturePasses) {
    const size = pass.kind === 'cube' ? [1024, 1024] : pass.size.map((steps, i) => steps.length ? sideOf(steps, inputs.size, inputs.time) : inputs.size[i]);
    if (pass.targets[0]?.size.slice(0, 2).join() !== size.join()) dropTargets(pass);
    const format = { byte: gl.RGBA8, opaque: gl.RGB8, half: gl.RGBA16F, float: floatFormat }[pass.format];
    while (pass.targets.length < (pass.history ? 2 : 1)) {
      pass.targets.push(makeTexture(pass.kind === 'cube' ? gl.TEXTURE_CUBE_MAP : gl.TEXTURE_2D, format, size));
    }
    pass.targets.reverse();
  }
  for (const pass of picturePasses) drawPass(pass, inputs);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.useProgram(screenPass.program);
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, picturePasses.at(-1).targets[0].id);
  gl.bindSampler(0, null);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
}
