apiVersion: podfit/v1
kind: Case
about: Pods that no longer fit fail the build, though the cost falls.
args: [diff, -f, ../everyday/_types.yaml, --base, _three.yaml, --head, _huge.yaml]
status: 1
expect:
  newlyUnscheduled: [{pod: default/web-0, reason: NoInstanceTypeFits}, {pod: default/web-1}, {pod: default/web-2}]
  hourlyCostChange: -0.4
