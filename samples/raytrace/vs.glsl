uniform vec3 iResolution;

varying vec3 rayOrigin;
varying vec3 rayDirection;

void main() {
    float aspect = iResolution.x / iResolution.y;
    rayOrigin = vec3(0.0);
    rayDirection = vec3(gl_Vertex.x * aspect, gl_Vertex.y, -1.0);
    gl_Position = vec4(gl_Vertex.xy, 0.0, 1.0);
}
