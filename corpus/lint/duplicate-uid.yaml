apiVersion: podfit/v1
kind: Case
about: Two pods have one uid.
args: [lint, --literal, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
status: 1
expect:
  findings: [{code: DuplicateUID, object: Pod/default/b}]
---
apiVersion: v1
kind: Pod
metadata: {name: a, uid: same}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b, uid: same}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
