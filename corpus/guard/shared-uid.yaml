apiVersion: podfit/v1
kind: Case
about: The guard objects to pods that share a uid.
args: [lint, --fixture, --literal, -f, _types.yaml]
status: 1
expect: {findings: [{code: DuplicateUID, object: Pod/default/c}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
---
apiVersion: v1
kind: Pod
metadata: {name: a, uid: uid-1}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b, uid: uid-2}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: c, uid: uid-1}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
