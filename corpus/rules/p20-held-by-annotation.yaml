apiVersion: podfit/v1
kind: Case
about: After ninety minutes, only the pod protected for an hour may move.
rules: [P1, P20]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml, --now, "2026-01-01T01:30:00Z"]
expect:
  summary: {pods: 1}
  newNodes: [{pods: [default/one-hour]}]
---
apiVersion: v1
kind: Node
metadata: {name: old, deletionTimestamp: "2026-01-01T00:00:00Z"}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: always, annotations: {karpenter.sh/do-not-disrupt: "true"}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: one-hour, annotations: {karpenter.sh/do-not-disrupt: "1h"}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
status: {startTime: "2026-01-01T00:00:00Z"}
---
apiVersion: v1
kind: Pod
metadata: {name: two-hours, annotations: {karpenter.sh/do-not-disrupt: "2h"}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
status: {startTime: "2026-01-01T00:00:00Z"}
