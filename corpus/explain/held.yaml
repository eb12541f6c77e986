apiVersion: podfit/v1
kind: Case
about: A protected pod on a deleting node is said to stay.
args: [explain, default/db, --literal, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
expect:
  observations: [{code: Held}]
---
apiVersion: v1
kind: Node
metadata: {name: old, deletionTimestamp: "2026-01-01T00:00:00Z"}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: db, annotations: {karpenter.sh/do-not-disrupt: "true"}}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
