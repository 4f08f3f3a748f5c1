// One triangle that covers the viewport; the scissor test cuts it to the map. The program supplies #version.
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}
