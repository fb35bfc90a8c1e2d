const float blue = 0.6;
