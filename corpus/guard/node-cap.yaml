apiVersion: podfit/v1
kind: Case
about: In an estimate, a limit binds when the limiter refuses a node.
args: [lint, --fixture, --estimate, --expect-unscheduled, "15", --literal, -f, _types.yaml, -f, _loners.yaml]
status: 1
expect: {findings: [{code: LimitsBind, object: NodeGroup/workers}]}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec: {maxSize: 5, instanceType: small, zone: a}
