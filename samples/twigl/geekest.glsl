vec2 p=(FC.xy*2.-r)/r.y;
for(float i=0.;i<40.;i++){
  p*=rotate2D(.02);
  float d=length(p)-.4-i*.009+.17*snoise2D(p*.9+vec2(i*.025,t*.2));
  o.rgb+=hsv(.52+i*.013,.8,.0016/(abs(d)+.003));
}
o.a=1.;
