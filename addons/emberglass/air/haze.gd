@tool
class_name EmberglassHaze
extends "area.gd"
## A heat shimmer. It only moves pixels.

## Above 0, it reaches only this far up from the area's bottom.
@export_range(0, 512, 1, "or_greater", "suffix:px") var height := 0.0
## The furthest that a pixel of the art moves sideways.
@export_range(0, 16, 0.1) var strength := 2.0
## The height of a ripple, in the art's pixels.
@export_range(2, 512, 1) var wavelength := 10.0
## Ripples that rise past in two seconds.
@export_range(-50, 50, 0.1) var speed := 3.0
