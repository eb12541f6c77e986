apiVersion: podfit/v1
kind: Case
about: Pods go by CPU, then memory, then age, then uid.
rules: [P43]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/e, default/d, default/c, default/b, default/a]}]
---
apiVersion: v1
kind: Pod
metadata: {name: a, creationTimestamp: "2026-01-02T00:00:00Z", uid: uid-2}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b, creationTimestamp: "2026-01-02T00:00:00Z", uid: uid-1}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: c, creationTimestamp: "2026-01-01T00:00:00Z", uid: uid-3}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: d, creationTimestamp: "2026-01-03T00:00:00Z", uid: uid-4}
spec: {containers: [{name: app, resources: {requests: {cpu: "1", memory: 1Gi}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: e, creationTimestamp: "2026-01-04T00:00:00Z", uid: uid-5}
spec: {containers: [{name: app, resources: {requests: {cpu: "2"}}}]}
